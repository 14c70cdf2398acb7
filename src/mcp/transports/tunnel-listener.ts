import { Hono } from 'hono';
import type { Caller } from '../access/caller.ts';
import { isSameSecret, newToken } from '../access/secrets.ts';
import type { Gate } from '../tools/gate.ts';
import { limitBody, listen } from './http/listener.ts';
import { createMcpEndpoint } from './http/mcp-endpoint.ts';

/** Not `Authorization`, which a header forwarded from the client would replace. */
export const secretHeader = 'X-Steward-Tunnel';

export interface TunnelListener {
  url: string;
  secret: string;
  close(): Promise<void>;
}

export interface TunnelAccess {
  /** Asked for each request; null shuts it out. */
  caller(): Caller | null;
  /** A client has listed or called tools. tunnel-client's own probes do neither. */
  onUse(): void;
}

/** A loopback port for tunnel-client alone. Every other path is 404, which tells it that there is no OAuth. */
export async function openTunnelListener(gate: Gate, access: TunnelAccess): Promise<TunnelListener> {
  const secret = newToken();
  const mcp = createMcpEndpoint(gate);
  const app = new Hono<{ Variables: { caller: Caller } }>();
  const { port, close } = await listen((request, env) => app.fetch(request, env), '127.0.0.1', 0);
  const host = `127.0.0.1:${port}`;

  app.use('/mcp', async (context, next) => {
    const { headers } = context.req.raw;
    const isDirect = headers.get('host') === host && !headers.has('origin');
    const caller = isDirect && isSameSecret(headers.get(secretHeader) ?? '', secret) && access.caller();
    if (!caller) return context.json({ error: 'forbidden' }, 403);
    context.set('caller', caller);
    return next();
  });
  app.all('/mcp', limitBody, async (context) => {
    const message = await context.req.raw
      .clone()
      .json()
      .catch(() => undefined);
    if (isAboutTools(message)) access.onUse();
    return mcp(context.req.raw, context.var.caller);
  });
  return { url: `http://${host}/mcp`, secret, close };
}

function isAboutTools(message: unknown): boolean {
  const hasMethod = typeof message === 'object' && message !== null && 'method' in message;
  return hasMethod && typeof message.method === 'string' && message.method.startsWith('tools/');
}
