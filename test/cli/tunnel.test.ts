import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tunnelGrant } from '../../src/mcp/routes/tunnel/grant.ts';
import { steward } from '../support/clients.ts';
import { runtimeKey, tunnelId } from '../support/control-plane.ts';
import { open } from '../support/steward.ts';
import { patiently, tunnelHome } from '../support/tunnel.ts';

async function running(place, args: string[] = []) {
  const host = steward(['tunnel', 'run', ...args], { ...place.environment, OPPEN_ROUTE: '' });
  let printed = '';
  host.stdout.on('data', (chunk) => {
    printed += chunk;
  });
  await expect.poll(() => printed, patiently).toContain(`Tunnel ${tunnelId}`);
  return { host, printed };
}

test('init saves the ID and the program but not the key, and a dry run saves nothing', async () => {
  const { environment, client, state } = await tunnelHome();
  const unset = { ...environment, OPPEN_TUNNEL_ID: '', OPPEN_TUNNEL_CLIENT: '' };
  const init = (...more: string[]) => steward(['tunnel', 'init', '--client', client.path, ...more], unset);
  const settingsFile = join(state, 'config.json');

  expect(await init('--id', 'tunnel_short')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('not a tunnel ID'),
  });
  const { stdout } = await init('--id', tunnelId, '--dry-run');
  expect(stdout).toContain(`'${client.path}' run --control-plane.tunnel-id=${tunnelId}`);
  expect(stdout).not.toContain(runtimeKey);
  expect(existsSync(settingsFile)).toBe(false);

  expect(await init('--id', ` ${tunnelId}\n`)).toMatchObject({ exitCode: 0 });
  expect(JSON.parse(readFileSync(settingsFile, 'utf8'))).toEqual({
    tunnel_id: tunnelId,
    tunnel_client: client.path,
  });
});

test.each([
  [{}, 0, []],
  [{ CONTROL_PLANE_API_KEY: 'sk-wrong' }, 1, ['key_rejected']],
  [{ CONTROL_PLANE_API_KEY: '', OPPEN_TUNNEL_ID: 'x' }, 1, ['tunnel_id_malformed', 'key_missing']],
])(
  'doctor with %o exits %i, sharing nothing and leaving nothing behind',
  async (changes, exitCode, codes) => {
    const place = await tunnelHome();

    const result = await steward(['tunnel', 'doctor', '--json'], { ...place.environment, ...changes });

    expect(result.exitCode).toBe(exitCode);
    expect(JSON.parse(result.stdout).checks.flatMap(({ code }) => code ?? [])).toEqual(codes);
    expect(place.client.launches().filter(({ probes }) => probes.initialize !== 403)).toEqual([]);
    expect(await place.client.running()).toEqual([]);
  },
);

test('doctor reports the state of a running tunnel, without needing its key', async () => {
  const place = await tunnelHome();
  await running(place);
  const doctor = async () =>
    (await steward(['tunnel', 'doctor'], { ...place.environment, CONTROL_PLANE_API_KEY: '' })).stdout;

  expect(await doctor()).toBe('ok   connection: Connected.');
  place.openai.failWith('drop');
  await expect.poll(doctor, patiently).toContain('FAIL connection: OpenAI cannot be reached');
  expect(place.client.launches()).toHaveLength(1);
});

test('no child outlives a doctor that is interrupted', async () => {
  const place = await tunnelHome();
  place.openai.failWith('hold');
  const doctor = steward(['tunnel', 'doctor'], place.environment);
  await expect.poll(place.client.running, patiently).toHaveLength(1);

  process.kill(doctor.pid, 'SIGINT');

  expect((await doctor).exitCode).toBe(1);
  expect(await place.client.running()).toEqual([]);
});

test('a run that cannot start does not widen the tunnel that is running', async () => {
  const place = await tunnelHome();
  await running(place);

  const second = await steward(['tunnel', 'run', '--scope', 'commands:run'], place.environment);

  expect([second.exitCode, second.stderr]).toEqual([1, expect.stringContaining('is in use')]);
  expect(tunnelGrant(open(place).core.grants()).scopes.join(' ')).toBe(
    'governance:read discussion:read discussion:write',
  );
});

test('run exits with the remedy when it is not set up', async () => {
  const { environment } = await tunnelHome();
  const { exitCode, stderr } = await steward(['tunnel', 'run'], {
    ...environment,
    CONTROL_PLANE_API_KEY: '',
  });
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining('No runtime key is set')]);
});

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('no child outlives %s', async (signal) => {
  const place = await tunnelHome();
  const { host } = await running(place);

  process.kill(host.pid, signal);

  expect((await host).exitCode).toBe(0);
  expect(await place.client.running()).toEqual([]);
});

test('the child of a host that was killed does not survive the next start', async () => {
  const place = await tunnelHome();
  const { host } = await running(place);
  process.kill(host.pid, 'SIGKILL');
  await host;
  expect(await place.client.running()).toHaveLength(1);

  await running(place);

  expect(await place.client.running()).toEqual([place.client.launches()[1].pid]);
});

test('--scope widens the grant, and revoking it from another process stops the tunnel', async () => {
  const place = await tunnelHome();
  const { printed } = await running(place, ['--scope', 'source:read']);
  const grants = open(place).core.grants();
  expect(printed).toContain('governance:read, discussion:read, discussion:write, source:read');

  grants.revoke(tunnelGrant(grants).id);

  await expect.poll(place.client.running, patiently).toEqual([]);
});
