import { once } from 'node:events';
import { expect, it, vi } from 'vitest';
import { httpClient, steward } from '../../support/clients.ts';
import { home, open, serve } from '../../support/steward.ts';

const token = 'a-token-of-some-length';
const search = { name: 'search', arguments: { query: 'apple' } };
const manyRecords = Object.fromEntries(
  Array.from({ length: 1000 }, (_, at) => [`adr/${at}-a.md`, '# Apple']),
);
const calls = ({ core }) =>
  core.activity.list({}, { offset: 0, limit: 9 }).rows.map(({ tool, reason }) => [tool, reason]);

it('ends cleanly when a stdio client dies in the middle of a call', async () => {
  const place = home({ app: manyRecords });
  const child = steward(['stdio'], { ...place.environment, MCP_LOG_LEVEL: 'info' });
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const clientInfo = { name: 'pipe', version: '1' };
  send({
    id: 1,
    method: 'initialize',
    params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo },
  });
  await once(child.stdout, 'data');
  child.stdout.destroy();
  child.stderr.destroy();
  send({ id: 2, method: 'tools/call', params: search });
  send({ id: 3, method: 'ping' });
  child.stdin.end();
  expect((await child).exitCode).toBe(0);
  expect(calls(open(place)).map(([tool]) => tool)).toEqual(['search']);
});

it('cancels the call of an HTTP client that hangs up, and serves the next', async () => {
  const { core, origin } = await serve(home({ app: manyRecords }), { MCP_AUTH_TOKEN: token });
  const hangUp = new AbortController();
  const callTool = core.gate.callTool.bind(core.gate);
  const cancelled = new Promise((resolve) => {
    vi.spyOn(core.gate, 'callTool').mockImplementationOnce(async (caller, name, given, signal) => {
      hangUp.abort();
      resolve(await once(signal, 'abort'));
      return callTool(caller, name, given, signal);
    });
  });
  const request = fetch(`${origin}/mcp`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: search }),
    signal: hangUp.signal,
  });
  await expect(request).rejects.toThrow(/aborted/);
  await cancelled;
  expect((await (await httpClient(origin, token)).callTool(search)).structuredContent.total).toBe(1000);
});

it('tells a call that is cut off by a stop why, and records it', async () => {
  const place = home({ app: manyRecords });
  const host = open(place);
  const refusal = host.refusal('search', search.arguments);
  await host.core.close();
  expect(await refusal).toContain('Steward is stopping');
  expect(calls(open(place))).toEqual([['search', 'unavailable']]);
});
