import { get, request } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { installTailscale, tailnetHost } from '../../support/stand-ins/install.ts';
import { home, serve } from '../../support/steward.ts';
import { tempFolder } from '../../support/temp.ts';
import { follow } from '../../support/tunnel.ts';

test('Serve gives a URL that works with a remote token only, and names itself for signing in', async () => {
  const tailscale = installTailscale(tempFolder());
  const { core } = await serve(home(), { OPPEN_ROUTE: 'tailscale-serve', PATH: tailscale.folder });
  await follow(core).reaches('connected');
  const [{ proxyPort, args }] = tailscale.launches();
  const listTools = (remote: boolean) => {
    const grant = { name: 'Phone', scopes: ['governance:read'], projectIds: null, remote };
    const authorization = `Bearer ${core.grants().createAccessToken(grant).token}`;
    const headers = { host: tailnetHost, authorization, 'content-type': 'application/json' };
    return new Promise((resolve) =>
      request(`http://127.0.0.1:${proxyPort}/mcp`, { method: 'POST', headers }, resolve).end(
        '{"jsonrpc":"2.0","id":1,"method":"tools/list"}',
      ),
    );
  };

  expect(args[0]).toBe('serve');
  expect(core.service.status().publicUrl).toBe(`https://${tailnetHost}`);
  expect(await text(await listTools(true))).toContain('list_attention');
  expect((await listTools(false)).headers['www-authenticate']).toContain(
    `"https://${tailnetHost}/.well-known/`,
  );
  const metadata = await new Promise((resolve) =>
    get(
      `http://127.0.0.1:${proxyPort}/.well-known/oauth-authorization-server`,
      { headers: { host: tailnetHost } },
      resolve,
    ),
  );
  expect(await json(metadata)).toMatchObject({ issuer: `https://${tailnetHost}` });

  await core.service.stop();
  expect(await tailscale.running()).toEqual([]);
});
