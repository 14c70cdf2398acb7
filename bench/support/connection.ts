import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

/** The thinnest MCP client, so that the times are the server's. The same one calls every server. */
export interface Connection {
  send(method: string, params?: object): Promise<object>;
  close(): Promise<void>;
  /** Of the last answer, as it was sent. */
  bytes: number;
  pid?: number;
}

export interface Launch {
  command: string[];
  env?: Record<string, string>;
}

export async function call(connection: Connection, name: string, given: object = {}) {
  const result = await connection.send('tools/call', { name, arguments: given });
  if (result.isError) throw new Error(`${name}: ${result.content[0].text}`);
  return result.structuredContent ?? result;
}

function resultOf(message) {
  if (message.error) throw new Error(message.error.message ?? message.error);
  return message.result;
}

export async function overStdio({ command: [program, ...args], env }: Launch): Promise<Connection> {
  const child = spawn(program, args, {
    env: { PATH: process.env.PATH, ...env },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const waiting = new Map();
  let id = 0;
  const write = (message: object) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const exited = once(child, 'exit').then(() => {
    for (const answer of waiting.values()) answer({ error: `${args.join(' ')} exited` });
  });
  const connection: Connection = {
    pid: child.pid,
    bytes: 0,
    send: (method, params) =>
      new Promise((answer) => {
        waiting.set(++id, answer);
        write({ id, method, params });
      }).then(resultOf),
    close: () => {
      child.kill();
      return exited;
    },
  };
  createInterface({ input: child.stdout }).on('line', (line) => {
    const message = JSON.parse(line);
    connection.bytes = Buffer.byteLength(line);
    waiting.get(message.id)?.(message);
    waiting.delete(message.id);
  });
  await connection.send('initialize', {
    protocolVersion: '2025-11-25',
    capabilities: {},
    clientInfo: { name: 'bench', version: '1' },
  });
  write({ method: 'notifications/initialized' });
  return connection;
}

export function overHttp(port: number, token?: string): Connection {
  const agent = new Agent({ keepAlive: true });
  const headers = {
    'content-type': 'application/json',
    'mcp-protocol-version': '2025-11-25',
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const connection: Connection = {
    bytes: 0,
    async send(method, params) {
      const outgoing = request({ host: '127.0.0.1', port, path: '/mcp', method: 'POST', agent, headers });
      const [response] = await once(
        outgoing.end(JSON.stringify({ jsonrpc: '2.0', id: 1, method, params })),
        'response',
      );
      const body = await text(response);
      connection.bytes = Buffer.byteLength(body);
      return resultOf(JSON.parse(body));
    },
    close: async () => agent.destroy(),
  };
  return connection;
}
