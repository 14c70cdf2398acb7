import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import {
  StreamableHTTPClientTransport,
  StreamableHTTPError,
} from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { messageOf } from '../errors.ts';
import { version } from '../version.ts';
import { type Finding, finding } from './findings.ts';
import { patienceMs } from './probe.ts';

/** Connects as an ordinary MCP client and calls one tool. */
export async function checkCall(origin: string, token: string): Promise<Finding | null> {
  const client = new Client({ name: 'steward-check', version });
  const requestInit: RequestInit = { headers: { Authorization: `Bearer ${token}` }, redirect: 'error' };
  const options = { timeout: patienceMs };
  try {
    await client.connect(
      new StreamableHTTPClientTransport(new URL(`${origin}/mcp`), { requestInit }),
      options,
    );
    const { isError, content } = await client.callTool({ name: 'list_projects' }, undefined, options);
    return isError ? finding('call_failed', JSON.stringify(content).slice(0, 200)) : null;
  } catch (error) {
    const isRefused = error instanceof StreamableHTTPError && error.code === 401;
    return isRefused ? finding('token_lost') : finding('call_failed', messageOf(error).slice(0, 200));
  } finally {
    await client.close();
  }
}
