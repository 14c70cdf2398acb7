import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { MCPServerStdio, MCPServerStreamableHttp, setTracingDisabled } from '@openai/agents';
import { execa } from 'execa';
import { describe, expect, it, onTestFinished } from 'vitest';
import { launcher } from '../support/clients.ts';
import { home, serve } from '../support/steward.ts';

setTracingDisabled(true);
const token = 'a-token-for-these-tests';

/** With every switch on, so that every tool's declaration is looked at. */
function everythingOn() {
  const place = home(
    { shop: { 'docs/memory/backlog.md': '' }, books: {} },
    { shop: { share: 'source', memory_write: true, commands: true } },
  );
  cpSync('examples/bookshop', place.root('books'), { recursive: true });
  return { ...place, environment: { ...place.environment, OPPEN_DISCUSSION_MODE: 'write' } };
}

const run = (program: string, args: string[], { folder }) =>
  execa(program, args, {
    preferLocal: true,
    localDir: process.cwd(),
    cwd: folder,
    env: { HOME: join(folder, 'home') },
    reject: false,
    all: true,
  });

describe.each(['legacy', 'modern'])('MCP Inspector, %s era', (era) => {
  const targets = {
    stdio: (place) => [
      process.execPath,
      launcher,
      'stdio',
      ...Object.entries(place.environment).flatMap((pair) => ['-e', pair.join('=')]),
    ],
    http: async (place) => [
      `${(await serve(place, { MCP_AUTH_TOKEN: token })).origin}/mcp`,
      '--header',
      `Authorization: Bearer ${token}`,
    ],
  };

  it.each(Object.entries(targets))('lists strictly and calls over %s', async (_name, target) => {
    const place = everythingOn();
    const start = ['--cli', ...(await target(place)), '--protocol-era', era, '--method'];
    const listing = await run('mcp-inspector', [...start, 'tools/list', '--strict'], place);
    expect(listing.exitCode, listing.all).toBe(0);
    expect(JSON.parse(listing.stdout).tools.map(({ name }) => name)).toContain('list_attention');
    const call = await run(
      'mcp-inspector',
      [...start, 'tools/call', '--tool-name', 'search', '--tool-arg', 'query=红楼'],
      place,
    );
    expect(JSON.parse(call.stdout).structuredContent.total).toBe(1);
  });
});

describe('the OpenAI Agents SDK', () => {
  const servers = {
    stdio: (place) =>
      new MCPServerStdio({ command: process.execPath, args: [launcher, 'stdio'], env: place.environment }),
    http: async (place) =>
      new MCPServerStreamableHttp({
        url: `${(await serve(place, { MCP_AUTH_TOKEN: token })).origin}/mcp`,
        requestInit: { headers: { Authorization: `Bearer ${token}` } },
      }),
  };

  it.each(Object.entries(servers))('lists and calls over %s', async (_name, create) => {
    const server = await create(everythingOn());
    onTestFinished(() => server.close());
    await server.connect();
    expect((await server.listTools()).map(({ name }) => name)).toContain('list_decisions');
    const [{ text }] = await server.callTool('list_attention', { project_id: 'books' });
    expect(JSON.parse(text).total).toBe(2);
  });
});

/** The suite cannot send a token, so it goes through a proxy that adds one and changes nothing else. */
async function addingToken(origin: string) {
  const proxy = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, authorization: `Bearer ${token}` };
    const forwarded = request(origin + incoming.url, { method: incoming.method, headers }, (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  });
  onTestFinished(() => proxy.close().closeAllConnections());
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${proxy.address().port}`;
}

it.each([
  ['2025-11-25', 'server-initialize'],
  ['2025-11-25', 'ping'],
  ['2025-11-25', 'tools-list'],
  ['2025-11-25', 'dns-rebinding-protection'],
  ['2026-07-28', 'tools-list'],
  ['2026-07-28', 'http-header-validation'],
  ['2026-07-28', 'dns-rebinding-protection'],
])('passes the conformance scenario %s %s', async (revision, scenario) => {
  const place = everythingOn();
  const origin = await addingToken((await serve(place, { MCP_AUTH_TOKEN: token })).origin);
  const { exitCode, all } = await run(
    'conformance',
    ['server', '--url', `${origin}/mcp`, '--scenario', scenario, '--spec-version', revision],
    place,
  );
  expect(exitCode, all).toBe(0);
  expect(all).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
});
