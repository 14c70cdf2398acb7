import { Hono } from 'hono';
import { createMiddleware } from 'hono/factory';
import type { Caller } from '../../access/caller.ts';
import { Authority } from '../../access/oauth/authority.ts';
import { messageOf } from '../../errors.ts';
import { isForUs } from './addresses.ts';
import { authenticate, signInChallenge } from './authenticate.ts';
import { serveFile } from './files-endpoint.ts';
import { limitBody } from './listener.ts';
import { createMcpEndpoint } from './mcp-endpoint.ts';
import { browserPaths } from './oauth/browser-paths.ts';
import { clientPaths } from './oauth/client-paths.ts';
import { discoveryPaths } from './oauth/discovery.ts';
import { citationPage } from './pages/notice-pages.ts';
import type { HttpParts } from './parts.ts';

/** The paths of the main listener. None of them manages the app. */
export function createHttpApp(parts: HttpParts): Hono {
  const { gate, settings, database, grants, log, addresses } = parts;
  const authority = new Authority(database, grants, settings.stateFolder);
  const app = new Hono();
  const mcp = createMcpEndpoint(gate);

  // It comes before any look at the method or the body: a 405 would never open a client's sign-in.
  const signedIn = createMiddleware<{ Variables: { caller: Caller } }>(async (context, next) => {
    const { headers } = context.req.raw;
    const caller = authenticate(headers, parts);
    if (caller) {
      context.set('caller', caller);
      return next();
    }
    context.header('WWW-Authenticate', signInChallenge(headers, parts));
    const page = headers.get('accept')?.includes('text/html') && citationPage(context);
    if (page) return page;
    return context.json(
      { error: 'invalid_token', error_description: 'Sign in, or send an access token from Steward.' },
      401,
    );
  });

  app.use(async (context, next) => {
    if (isForUs(context.req.raw.headers, addresses())) return next();
    return context.json(
      {
        error: 'forbidden',
        error_description: "The Host or Origin is not this server's. Set the public URL in Steward.",
      },
      403,
    );
  });
  app.get('/healthz', (context) => context.json({ status: 'ok' }));
  for (const path of ['/mcp', '/mcp/']) {
    app.all(path, signedIn, limitBody, (context) => mcp(context.req.raw, context.var.caller));
  }
  app.all('/files/*', signedIn, (context) => {
    const isRead = context.req.method === 'GET' || context.req.method === 'HEAD';
    return isRead
      ? serveFile(gate, context.req.raw, context.var.caller)
      : context.body(null, 405, { Allow: 'GET, HEAD' });
  });
  app.route('/', discoveryPaths(parts));
  app.route('/', clientPaths(authority, parts));
  app.route('/', browserPaths(authority, parts));
  app.onError((error, context) => {
    log.error(`A request failed: ${messageOf(error)}`);
    return context.json({ error: 'server_error' }, 500);
  });
  return app;
}
