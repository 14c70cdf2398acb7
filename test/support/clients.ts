import { resolve } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';

export const launcher = resolve('bin/steward.js');

/** Runs the built `steward` command with only this environment, besides the PATH. */
export function steward(args: string[], environment: NodeJS.ProcessEnv, cwd?: string) {
  const child = execa(process.execPath, [launcher, ...args], {
    env: { PATH: process.env.PATH, ...environment },
    extendEnv: false,
    reject: false,
    cwd,
  });
  onTestFinished(async () => {
    child.kill();
    await child;
  });
  return child;
}

export function stdioClient(environment: Record<string, string>, args = ['stdio']) {
  return connect(
    new StdioClientTransport({ command: process.execPath, args: [launcher, ...args], env: environment }),
  );
}

export function httpClient(origin: string, token?: string) {
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  return connect(new StreamableHTTPClientTransport(new URL(`${origin}/mcp`), { requestInit: { headers } }));
}

async function connect(transport: Transport) {
  const client = new Client({ name: 'test-client', version: '1' });
  onTestFinished(() => client.close());
  await client.connect(transport);
  return client;
}
