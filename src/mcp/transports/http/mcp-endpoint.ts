import {
  createMcpHandler,
  isLegacyRequest,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import type { Caller } from '../../access/caller.ts';
import type { Gate } from '../../tools/gate.ts';
import { createMcpServer } from '../mcp-server.ts';

/** Answers one request of a caller that has been admitted. */
export type McpEndpoint = (request: Request, caller: Caller) => Promise<Response>;

/** Stateless Streamable HTTP for both eras of the protocol, always answering in JSON. */
export function createMcpEndpoint(gate: Gate): McpEndpoint {
  const serverFor = (caller: Caller): Server => createMcpServer(gate, () => caller, false);
  const callers = new WeakMap<Request, Caller>();
  const modern = createMcpHandler(
    ({ requestInfo }) => {
      const caller = requestInfo && callers.get(requestInfo);
      if (!caller) throw new Error('A request reached the protocol without a caller');
      return serverFor(caller);
    },
    { legacy: 'reject' },
  );

  return async (request, caller) => {
    if (request.method !== 'POST')
      return rpcError(405, -32_000, 'Send MCP requests with POST.', { Allow: 'POST' });
    const parsedBody: unknown = await request.json().catch(() => undefined);
    if (parsedBody === undefined) return rpcError(400, -32_700, 'The body is not valid JSON.');
    // The SDK refuses a client that does not name both types, although JSON is all that it will get.
    request.headers.set('accept', 'application/json, text/event-stream');

    if (await isLegacyRequest(request, parsedBody))
      return answerLegacy(serverFor(caller), request, parsedBody);
    callers.set(request, caller);
    return modern.fetch(request, { parsedBody });
  };
}

/** The SDK's own handler would answer the 2025 revisions as an event stream. */
async function answerLegacy(server: Server, request: Request, parsedBody: unknown): Promise<Response> {
  const transport = new WebStandardStreamableHTTPServerTransport({
    sessionIdGenerator: undefined,
    enableJsonResponse: true,
  });
  await server.connect(transport);
  try {
    return await new Promise<Response>((resolve, reject) => {
      request.signal.addEventListener('abort', () => resolve(new Response(null, { status: 499 })), {
        once: true,
      });
      transport.handleRequest(request, { parsedBody }).then(resolve, reject);
    });
  } finally {
    // Closing also aborts a tool that is still running for a client that has gone.
    void server.close();
  }
}

function rpcError(status: number, code: number, message: string, headers?: Record<string, string>): Response {
  return Response.json({ jsonrpc: '2.0', id: null, error: { code, message } }, { status, headers });
}
