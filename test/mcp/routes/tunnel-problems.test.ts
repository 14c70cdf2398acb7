import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tunnelId } from '../../support/control-plane.ts';
import { installTunnelClient } from '../../support/stand-ins/install.ts';
import { open } from '../../support/steward.ts';
import { follow, patiently, tunnelHome } from '../../support/tunnel.ts';

async function started({ environment = {}, script = {}, fault = undefined, routeHost = {} } = {}) {
  const place = await tunnelHome(script);
  place.openai.failWith(fault);
  const { core } = open(place, environment, { routeHost });
  const states = follow(core);
  await core.service.start();
  return { ...place, ...states, service: core.service };
}

const noKey = { CONTROL_PLANE_API_KEY: '' };

test.each([
  ['tunnel_id_missing', /tunnel init/, { environment: { OPPEN_TUNNEL_ID: '' } }],
  ['tunnel_id_malformed', /Copy it again/, { environment: { OPPEN_TUNNEL_ID: 'tunnel_123' } }],
  ['tunnel_unknown', /Check the ID/, { environment: { OPPEN_TUNNEL_ID: `tunnel_${'f'.repeat(32)}` } }],
  ['key_missing', /CONTROL_PLANE_API_KEY/, { environment: noKey }],
  ['key_malformed', /Copy it again/, { environment: { CONTROL_PLANE_API_KEY: tunnelId } }],
  [
    'key_locked',
    /Unlock/,
    { environment: noKey, routeHost: { storedKey: () => Promise.reject(new Error()) } },
  ],
  ['key_rejected', /new one/, { environment: { CONTROL_PLANE_API_KEY: 'sk-wrong' } }],
  ['no_permission', /Read and Use/, { fault: { status: 401, code: 'tunnel_use_forbidden' } }],
  ['no_organization', /Funnel/, { fault: { status: 401, code: 'tunnel_active_organization_required' } }],
  ['openai_refused', /keeps trying/, { fault: { status: 429 } }],
  ['tunnel_client_old', /0\.0\.13/, { script: { version: '0.0.12' } }],
  ['program_blocked', /Privacy/, { script: { isQuarantined: true } }],
])('%s is reported with its remedy, and never as connected', async (code, remedy, given) => {
  const { service, history, reaches } = await started(given);
  await reaches(code);

  expect(service.status().problem.message).toMatch(remedy);
  expect(history).toEqual(['stopped', 'connecting', code]);
});

test('an outage is reported at once, and the same child recovers', async () => {
  const { openai, client, history, reaches } = await started();
  await reaches('connected');

  openai.failWith('drop');
  await reaches('network');
  openai.failWith(undefined);
  await reaches('connected');

  expect(history).toEqual(['stopped', 'connecting', 'connected', 'network', 'connected']);
  expect(client.launches()).toHaveLength(1);
});

test.each([
  ['a crash', 'SIGKILL', 'program_exited'],
  ['an exit with code 0', 'SIGTERM', 'program_exited'],
  ['a hang', 'SIGSTOP', 'program_hung'],
])('%s is reported and the child is replaced', { timeout: 120_000 }, async (_name, signal, code) => {
  const { openai, client, history, reaches } = await started();
  await reaches('connected');

  process.kill(client.launches()[0].pid, signal);

  await expect.poll(() => history.slice(-3), { timeout: 100_000 }).toEqual([code, 'connecting', 'connected']);
  expect(await client.running()).toEqual([client.launches()[1].pid]);
  expect(await openai.discover()).toMatchObject({ status: 200 });
});

test('a failing child is replaced when the system switches its proxy on', async () => {
  let proxy: string;
  const { client, reaches } = await started({ fault: 'drop', routeHost: { systemProxy: async () => proxy } });
  await reaches('network');

  proxy = 'http://127.0.0.1:1';

  const proxies = () => client.launches().map(({ env }) => env.HTTPS_PROXY);
  await expect.poll(proxies, patiently).toEqual([undefined, proxy]);
});

test('a missing program is reported, and used once it is installed', async () => {
  const { openai, client, service, reaches } = await started();
  await service.stop();
  rmSync(client.path);
  await service.start();
  await reaches('tunnel_client_missing');

  installTunnelClient(client.folder, { controlPlane: openai.url });

  await reaches('connected');
});

test('waking from sleep replaces the child, but does not undo Stop', async () => {
  const { client, service, reaches } = await started();
  await reaches('connected');

  await service.reconnect();
  await reaches('connected');
  expect(await client.running()).toEqual([client.launches()[1].pid]);

  await service.stop();
  await service.reconnect();
  expect(service.status().state).toBe('stopped');
  expect(await client.running()).toEqual([]);
});

test('two hundred rapid starts and stops leave one child or none', async () => {
  const { client, service, reaches } = await started();
  for (let round = 0; round < 200; round++) {
    // Some overlap, some wait their turn, and some catch a child that is already running.
    const starting = service.start();
    if (round % 2 === 0) await starting;
    if (round % 40 === 0) await expect.poll(client.running, patiently).toHaveLength(1);
    const stopping = service.stop();
    if (round % 3 === 0) await stopping;
  }
  await service.start();
  await reaches('connected');
  expect(await client.running()).toHaveLength(1);

  await service.stop();
  expect(await client.running()).toEqual([]);
});
