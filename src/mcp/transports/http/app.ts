import { Hono } from 'hono';
import { createMiddleware } from 'hono/factory';
import type { Caller } from '../../access/caller.ts';
import type { Grants } from '../../access/grants.ts';
import { messageOf } from '../../errors.ts';
import type { Log } from '../../log.ts';
import type { SettingsStore } from '../../settings/settings-store.ts';
import type { Gate } from '../../tools/gate.ts';
import { type Addresses, isForUs } from './addresses.ts';
import { authenticate, signInChallenge } from './authenticate.ts';
import { citationPage, serveFile } from './files-endpoint.ts';
import { limitBody } from './listener.ts';
import { createMcpEndpoint } from './mcp-endpoint.ts';

export interface HttpParts {
  gate: Gate;
  settings: SettingsStore;
  grants: Grants;
  log: Log;
  addresses(): Addresses;
}

/** The paths of the main listener. None of them manages the app. */
export function createHttpApp({ gate, settings, grants, log, addresses }: HttpParts): Hono {
  const app = new Hono();
  const mcp = createMcpEndpoint(gate);

  // It comes before any look at the method or the body: a 405 would never open a client's sign-in.
  const signedIn = createMiddleware<{ Variables: { caller: Caller } }>(async (context, next) => {
    const { headers, url } = context.req.raw;
    const caller = authenticate(headers, settings.values, addresses(), grants);
    if (caller) {
      context.set('caller', caller);
      return next();
    }
    context.header('WWW-Authenticate', signInChallenge(headers, addresses()));
    const page = headers.get('accept')?.includes('text/html') && citationPage(url);
    if (page)
      return context.html(page, 401, {
        'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
      });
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
  app.onError((error, context) => {
    log.error(`A request failed: ${messageOf(error)}`);
    return context.json({ error: 'server_error' }, 500);
  });
  return app;
}
