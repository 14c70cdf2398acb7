import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ToolListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, it } from 'vitest';
import { httpClient, stdioClient, steward } from '../support/clients.ts';
import { freePort } from '../support/free-port.ts';
import { home } from '../support/steward.ts';
import { tempFolder } from '../support/temp.ts';

const example = resolve('examples/bookshop');

it('sets up a private state folder once', async () => {
  const state = join(tempFolder(), 'new');
  const files = () => readdirSync(state).map((name) => [name, readFileSync(join(state, name), 'utf8')]);
  await steward(['setup'], { OPPEN_STATE_DIR: state });
  const first = files();
  expect(first.map(([name]) => name)).toEqual(['owner-access.txt', 'projects.local.json', 'projects.lock']);
  expect((await steward(['setup'], { OPPEN_STATE_DIR: state })).exitCode).toBe(0);
  expect(files()).toEqual(first);
  if (process.platform === 'win32') return;
  expect([state, join(state, 'owner-access.txt')].map((path) => statSync(path).mode & 0o777)).toEqual([
    0o700, 0o600,
  ]);
});

it('adds, lists with reasons and removes projects', async () => {
  const { environment, root } = home({ broken: { '.oppen-project-steward/notes.md': '' } });
  expect((await steward(['projects', 'add', '.'], environment, example)).stdout).toContain(
    'oppen-project-steward v4',
  );
  const listing = await steward(['projects', '--json'], environment);
  expect(listing.exitCode).toBe(1);
  expect(JSON.parse(listing.stdout).projects).toMatchObject([
    { problem: expect.stringContaining('no marker') },
    { root: example },
  ]);
  await steward(['projects', 'remove', root('broken')], environment);
  expect((await steward(['projects'], environment)).exitCode).toBe(0);
  expect((await steward(['projects', 'remove', 'broken'], environment)).stderr).toContain(
    '"steward projects" lists',
  );
});

it('loses no project when several are added at once', async () => {
  const environment = { OPPEN_STATE_DIR: join(tempFolder(), 'new') };
  const folders = Array.from({ length: 8 }, () => tempFolder());
  await Promise.all(folders.map((folder) => steward(['projects', 'add', folder], environment)));
  const { projects } = JSON.parse((await steward(['projects', '--json'], environment)).stdout);
  expect(projects.map(({ root }) => root).sort()).toEqual(folders.sort());
});

it('serves a named folder to a client with a token, and explains a busy port', async () => {
  const environment = { ...home().environment, OPPEN_PORT: String(await freePort()) };
  const origin = `http://127.0.0.1:${environment.OPPEN_PORT}`;
  const server = steward(['serve', example], environment);
  const { stdout: token } = await steward(['token', 'create', 'Editor'], environment);
  await expect
    .poll(() => fetch(`${origin}/healthz`).then(({ status }) => status), { timeout: 30_000 })
    .toBe(200);
  const client = await httpClient(origin, token);
  expect((await client.callTool({ name: 'list_attention' })).structuredContent.total).toBe(2);
  expect(await steward(['serve'], environment)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('is in use'),
  });
  server.kill('SIGINT');
  expect((await server).stdout).toContain(`${origin}/mcp`);
});

it('exits with 2 on bad arguments or settings', async () => {
  const { environment } = home();
  for (const command of [['stdio'], ['projects', 'add']])
    expect((await steward([...command, ''], environment)).stderr).toContain('An argument is empty');
  expect((await steward(['serve', '--nope'], environment)).exitCode).toBe(2);
  expect(await steward(['stdio'], { ...environment, MCP_PORT: 'x' })).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringContaining('MCP_PORT in the environment must be'),
  });
});

it('answers what was piped in before it ends with its input, and ignores the .env of its working directory', async () => {
  const { environment } = home({ it: { 'adr/a.md': 'apple' } });
  const child = steward(['stdio'], environment, tempFolder({ '.env': `MCP_ALLOWED_ROOTS=${example}` }));
  const clientInfo = { name: 'pipe', version: '1' };
  const messages = [
    { id: 1, method: 'initialize', params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo } },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: { name: 'list_projects' } },
  ];
  child.stdin.end(messages.map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`).join(''));
  const { stdout, exitCode } = await child;
  expect(exitCode).toBe(0);
  expect(stdout.split('\n').map((line) => JSON.parse(line))).toMatchObject([
    { id: 1 },
    { id: 2, result: { structuredContent: { projects: [{ name: 'it' }] } } },
  ]);
});

it('tells a stdio client when the tool list changes', async () => {
  const place = home({ it: { 'docs/memory/backlog.md': '- [ ] a' } });
  place.register([]);
  const client = await stdioClient(place.environment);
  const before = await client.listTools();
  const told = new Promise((resolve) =>
    client.setNotificationHandler(ToolListChangedNotificationSchema, resolve),
  );
  place.register(['../it']);
  await told;
  expect((await client.listTools()).tools.length).toBeGreaterThan(before.tools.length);
});
