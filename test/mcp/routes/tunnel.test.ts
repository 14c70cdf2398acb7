import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tunnelGrant } from '../../../src/mcp/routes/tunnel/grant.ts';
import { runtimeKey } from '../../support/control-plane.ts';
import { canary } from '../../support/projects.ts';
import { open } from '../../support/steward.ts';
import { follow, patiently, tunnelHome } from '../../support/tunnel.ts';

async function connected({ environment = {}, name = undefined, routeHost = {} } = {}) {
  const place = await tunnelHome({}, name);
  const { core } = open(place, environment, { routeHost });
  const states = follow(core);
  await core.service.start();
  await states.reaches('connected');
  return { ...place, ...states, core, launch: place.client.launches()[0] };
}

test("ChatGPT's requests are answered and recorded, through a program whose path has spaces and Chinese", async () => {
  const { core, openai, launch } = await connected();
  expect(launch.probes).toEqual({
    initialize: 200,
    emptyPost: 400,
    get: 405,
    metadata: 404,
    pathMetadata: 404,
  });
  expect(tunnelGrant(core.grants()).lastUsedAt).toBeNull();

  const discovered = await openai.discover();
  const answers = await Promise.all([openai.callTool('list_attention'), openai.callTool('list_projects')]);

  expect(discovered).toMatchObject({ status: 200, id: 'openai-mcp-discover' });
  expect(discovered.result.supportedVersions).toContain('2026-07-28');
  expect(answers[0].result.structuredContent.items).toMatchObject([{ title: 'Choose a carrier' }]);
  expect(answers[1].result.structuredContent.projects).toMatchObject([{ name: 'shop' }]);
  expect(core.activity.list({}, { offset: 0, limit: 10 }).rows).toContainEqual(
    expect.objectContaining({ client: 'ChatGPT tunnel', route: 'tunnel', tool: 'list_attention' }),
  );
  expect(tunnelGrant(core.grants()).lastUsedAt).not.toBeNull();
});

test('sharing a project as source gives the tunnel nothing until its grant is widened', async () => {
  const { core, openai, register, root } = await connected();
  const readSource = async () =>
    (await openai.callTool('read_file', { project_id: 'shop', path: 'README.md' })).result;
  const grep = async () =>
    (await openai.callTool('search_in_project', { project_id: 'shop', query: canary })).result;

  register([{ path: root('shop'), share: 'source' }]);
  for (const result of [await readSource(), await grep()]) {
    expect(result.isError).toBe(true);
    expect(JSON.stringify(result)).not.toContain(canary);
  }

  const grant = tunnelGrant(core.grants());
  core.grants().setScopes(grant.id, [...grant.scopes, 'source:read']);
  expect(JSON.stringify(await readSource())).toContain(canary);
  expect(JSON.stringify(await grep())).toContain('README.md');
});

test('the private listener admits only a direct caller with the secret', async () => {
  const { launch } = await connected();
  const url = launch.args.find((arg) => arg.startsWith('--mcp.server-url=')).split('=')[1];
  const secret = { 'x-steward-tunnel': launch.env.STEWARD_TUNNEL_SECRET };
  const statusWith = (headers) =>
    new Promise((resolve) => {
      const options = { method: 'POST', headers: { 'content-type': 'application/json', ...headers } };
      request(url, options, (response) => resolve(response.resume().statusCode)).end(
        '{"jsonrpc":"2.0","id":1,"method":"tools/list"}',
      );
    });

  expect(await statusWith(secret)).toBe(200);
  expect(await statusWith({})).toBe(403);
  expect(await statusWith({ 'x-steward-tunnel': 'guess' })).toBe(403);
  expect(await statusWith({ ...secret, origin: 'https://example.com' })).toBe(403);
  expect(await statusWith({ ...secret, host: 'example.com' })).toBe(403);
});

test('the child inherits nothing that could redirect it, and the full program cannot start Codex', async () => {
  const stray = {
    MCP_COMMAND: 'x',
    CONTROL_PLANE_BASE_URL: 'http://127.0.0.1:1',
    OPENAI_API_KEY: 'sk-other',
  };
  const { launch } = await connected({
    environment: { ...stray, NO_PROXY: 'intranet' },
    name: 'tunnel-client',
  });

  expect(Object.keys(launch.env).filter((name) => name in stray)).toEqual([]);
  expect(launch.env.NO_PROXY).toBe('intranet');
  expect(launch.startedCodex).toBe(false);
  expect(launch.args).toContainEqual(expect.stringMatching(/^--health.unix-socket=/));
});

test.each([
  [{}, 'http://127.0.0.1:1'],
  [{ HTTPS_PROXY: 'http://127.0.0.1:2' }, 'http://127.0.0.1:2'],
])("the system's proxy is passed on unless one is set: %o", async (environment, expected) => {
  const { launch } = await connected({
    environment,
    routeHost: { systemProxy: async () => 'http://127.0.0.1:1' },
  });
  expect(launch.env.HTTPS_PROXY).toBe(expected);
});

test('neither the key nor the secret is in an argument, the status, the output or a file, even when OpenAI quotes it', async () => {
  const place = await tunnelHome();
  const key = 'not-the-right-key-at-all';
  const { core } = open(place, { CONTROL_PLANE_API_KEY: key, MCP_LOG_LEVEL: 'debug' });
  await core.service.start();
  await follow(core).reaches('key_rejected');

  const [{ args, env }] = place.client.launches();
  const shown = JSON.stringify([args, core.service.status(), core.service.output()]);
  await core.service.stop();
  const files = readdirSync(place.state, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'));

  for (const text of [shown, files.join()]) {
    expect(text).toContain('Incorrect API key provided: [hidden]');
    expect(text).not.toContain(key);
    expect(text).not.toContain(env.STEWARD_TUNNEL_SECRET);
  }
});

test("the app's stored key is used when the environment has none", async () => {
  const routeHost = { storedKey: async () => runtimeKey };
  const { launch } = await connected({ environment: { CONTROL_PLANE_API_KEY: '' }, routeHost });
  expect(launch.env.CONTROL_PLANE_API_KEY).toBe(runtimeKey);
});

test('a revoked tunnel stops, stays off through a wake and a relaunch, and starts afresh when asked', async () => {
  const { core, client, reaches, ...place } = await connected();
  const grant = tunnelGrant(core.grants());
  core.grants().setScopes(grant.id, [...grant.scopes, 'source:read']);

  core.grants().revoke(grant.id);
  await reaches('tunnel_revoked');
  await expect.poll(client.running, patiently).toEqual([]);
  await core.service.reconnect();
  await reaches('tunnel_revoked');
  await core.service.stop();

  const relaunched = open(place).core;
  await relaunched.service.resume();
  await follow(relaunched).reaches('tunnel_revoked');
  expect(client.launches()).toHaveLength(1);

  await relaunched.service.start();
  await follow(relaunched).reaches('connected');
  expect(tunnelGrant(relaunched.grants()).scopes).toEqual([
    'governance:read',
    'discussion:read',
    'discussion:write',
  ]);
});

test('only a setting that concerns the route restarts it, and leaving the route ends it', async () => {
  const place = await tunnelHome();
  const { core } = open(place, { OPPEN_ROUTE: '' });
  await core.service.start();
  await core.settings.update({ route: 'tunnel' });
  await expect.poll(place.client.running, patiently).toHaveLength(1);
  const running = await place.client.running();

  await core.settings.update({ discussion_mode: 'read' });
  await core.service.refresh();
  expect(await place.client.running()).toEqual(running);

  await core.settings.update({ route: 'none' });
  await expect.poll(place.client.running, patiently).toEqual([]);
  await follow(core).reaches('connected');
});
