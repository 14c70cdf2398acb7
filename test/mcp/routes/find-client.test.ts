import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findTunnelClient } from '../../../src/mcp/routes/tunnel/find-client.ts';
import { installTunnelClient } from '../../support/stand-ins/install.ts';
import { tempFolder } from '../../support/temp.ts';

const install = (script = {}, name?: string) =>
  installTunnelClient(tempFolder(), { controlPlane: '', ...script }, name);

test("the owner's choice comes first, then the app's own copy, then the runtime build on the PATH", async () => {
  const [full, runtime, bundled] = [install({}, 'tunnel-client'), install(), install()];
  const env = { PATH: `${full.folder}:${runtime.folder}` };
  const bundledIn = bundled.folder;

  expect(await findTunnelClient({ env })).toEqual({ path: runtime.path, version: '0.0.13' });
  expect(await findTunnelClient({ env, bundledIn })).toMatchObject({ path: bundled.path });
  expect(await findTunnelClient({ env, bundledIn, chosen: full.path })).toMatchObject({ path: full.path });
  expect(await findTunnelClient({ env, chosen: 'tunnel-client' })).toMatchObject({ path: full.path });
});

test('a chosen program that is gone is reported, not replaced by another', async () => {
  const search = { env: { PATH: install().folder }, chosen: join(tempFolder(), 'gone') };
  expect(await findTunnelClient(search)).toMatchObject({
    code: 'tunnel_client_missing',
    detail: search.chosen,
  });
});

test.each([
  [{ version: '0.0.9' }, { code: 'tunnel_client_old' }],
  [{ version: '0.0.100' }, { version: '0.0.100' }],
  [{ version: 'unknown' }, { code: 'program_unusable' }],
  [{ isQuarantined: true }, { code: 'program_blocked' }],
])('a program that is %o gives %o', async (script, expected) => {
  expect(await findTunnelClient({ env: {}, chosen: install(script).path })).toMatchObject(expected);
});

test('a picked file that is no program is reported', async () => {
  const chosen = join(tempFolder({ 'release.zip': 'PK' }), 'release.zip');
  expect(await findTunnelClient({ env: {}, chosen })).toMatchObject({ code: 'program_unusable' });
});
