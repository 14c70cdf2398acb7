import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';

export const tunnelId = `tunnel_${'0a1b'.repeat(8)}`;
export const runtimeKey = `sk-test-${'k3y'.repeat(10)}`;

/** `drop` cuts the connection, like a network that is down; `hold` never answers. */
export type Fault = { status: number; code?: string } | 'drop' | 'hold';

const protocolVersion = '2026-07-28';
const emptyPollMs = 250;

/** OpenAI's side of the tunnel, on loopback: it queues ChatGPT's requests and collects the replies. */
export async function startControlPlane() {
  const queue: object[] = [];
  const waiting = new Map<string, { shardToken: string; resolve(reply: unknown): void }>();
  const heldPolls = new Set<() => void>();
  let fault: Fault | undefined;

  const send = (response: ServerResponse, status: number, body: object) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  const refuse = (response: ServerResponse, status: number, message: string, code?: string) =>
    send(response, status, { error: { message, type: 'invalid_request_error', code } });

  function answerPoll(response: ServerResponse) {
    if (fault === 'drop') response.destroy();
    else if (typeof fault === 'object') refuse(response, fault.status, 'Refused by the script.', fault.code);
    else if (fault || response.destroyed) return;
    else if (queue.length > 0) send(response, 200, { commands: queue.splice(0) });
    else response.writeHead(204).end();
  }

  function holdPoll(response: ServerResponse) {
    const release = () => heldPolls.delete(release) && answerPoll(response);
    heldPolls.add(release);
    setTimeout(release, fault || queue.length > 0 ? 0 : emptyPollMs);
  }

  const server = createServer(async (request, response) => {
    const key = request.headers.authorization?.replace('Bearer ', '');
    const [, id, action] = /^\/v1\/tunnels\/(\w+)\/(poll|response)\b/.exec(request.url) ?? [];
    if (key !== runtimeKey)
      return refuse(response, 401, `Incorrect API key provided: ${key}.`, 'invalid_api_key');
    if (id !== tunnelId) return refuse(response, 404, 'No such tunnel.');
    if (action === 'poll') return holdPoll(response);
    const reply = await json(request);
    const asked = waiting.get(reply.request_id);
    if (asked?.shardToken !== request.headers['x-tunnel-shard-token'])
      return refuse(response, 404, 'Unknown.');
    asked.resolve({ status: reply.resp_code, ...reply.resp_json });
    send(response, 200, { status: 'ok' });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  /** Queues a request as ChatGPT sends it: no `initialize`, and the same id every time. */
  function ask(method: string, params: Record<string, unknown> = {}, id: string | number = 0) {
    const [request_id, shardToken] = [randomUUID(), randomUUID()];
    const _meta = {
      'io.modelcontextprotocol/protocolVersion': protocolVersion,
      'io.modelcontextprotocol/clientInfo': { name: 'openai-mcp', version: '1.0.0' },
      'io.modelcontextprotocol/clientCapabilities': {},
    };
    const headers = { 'Mcp-Protocol-Version': [protocolVersion], 'Mcp-Method': [method] };
    queue.push({
      request_id,
      shard_token: shardToken,
      command_type: 'jsonrpc',
      channel: 'main',
      created_at: new Date().toISOString(),
      headers: params.name ? { ...headers, 'Mcp-Name': [params.name] } : headers,
      jsonrpc: { jsonrpc: '2.0', id, method, params: { ...params, _meta } },
    });
    for (const release of heldPolls) release();
    return new Promise((resolve) => waiting.set(request_id, { shardToken, resolve }));
  }

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    ask,
    discover: () => ask('server/discover', {}, 'openai-mcp-discover'),
    callTool: (name: string, args = {}) => ask('tools/call', { name, arguments: args }),
    failWith(next: Fault | undefined) {
      fault = next;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
