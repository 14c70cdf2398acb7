import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { bodyLimit } from 'hono/body-limit';
import { messageOf, StewardError, systemCode } from '../../errors.ts';

export interface Listener {
  port: number;
  close(): Promise<void>;
}

export const limitBody = bodyLimit({
  maxSize: 1024 * 1024,
  onError: (context) =>
    context.json({ error: 'invalid_request', error_description: 'A body has at most 1 MiB.' }, 413, {
      Connection: 'close',
    }),
});

// Idle connections outlast a proxy's (two minutes in Caddy), or it would reuse one just as it closes.
const timeouts = {
  headersTimeout: 10_000,
  requestTimeout: 30_000,
  keepAliveTimeout: 125_000,
  connectionsCheckingInterval: 10_000,
};

/** Serves a Hono app's `fetch` on a loopback address. Port 0 takes any free one. */
export async function listen(
  fetch: Parameters<typeof getRequestListener>[0],
  host: string,
  port: number,
): Promise<Listener> {
  const server = createServer(timeouts, getRequestListener(fetch));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const cause =
      systemCode(error) === 'EADDRINUSE'
        ? 'is in use, perhaps by another Steward'
        : `cannot be opened (${messageOf(error)})`;
    throw new StewardError(
      'unavailable',
      `Port ${port} ${cause}. Stop that program, or choose another port in the settings (OPPEN_PORT).`,
    );
  }
  const address = server.address();
  return {
    port: typeof address === 'object' && address ? address.port : port,
    close: async () => {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
