import { type Context, Hono } from 'hono';
import type { Authority } from '../../../access/oauth/authority.ts';
import { Replay } from '../../../access/oauth/codes.ts';
import { OAuthError } from '../../../access/oauth/oauth-error.ts';
import { grantTypes, readRegistration } from '../../../access/oauth/registration.ts';
import { canonicalOrigin } from '../addresses.ts';
import { limitBody } from '../listener.ts';
import type { HttpParts } from '../parts.ts';
import { authenticateClient } from './client-credentials.ts';
import { readForm } from './form.ts';
import { perMinute, TooManyRequests } from './rate-limit.ts';

const uncached = { 'Cache-Control': 'no-store', Pragma: 'no-cache' };

/** The endpoints that a client calls itself: registration, tokens and revocation. */
export function clientPaths({ clients, tokens }: Authority, { settings, addresses, log }: HttpParts): Hono {
  const app = new Hono();
  const limits = { register: perMinute(60), token: perMinute(60), revoke: perMinute(60) };

  // Whoever holds one of our codes or tokens is counted apart, so no stranger's flood reaches them.
  const partyOf = (form: URLSearchParams): string | undefined =>
    tokens.sourceOf(form.get('refresh_token') || form.get('code') || form.get('token') || '')?.clientId;

  app.post('/register', limitBody, async (context) => {
    limits.register();
    const body: unknown = await context.req.json().catch(() => undefined);
    const registration = readRegistration(body, settings.values.extra_redirect_uris);
    const { id, secret } = clients.register(registration);
    const information = {
      ...registration,
      client_id: id,
      client_id_issued_at: Math.floor(Date.now() / 1000),
      ...(secret && { client_secret: secret, client_secret_expires_at: 0 }),
      grant_types: grantTypes,
      response_types: ['code'],
    };
    return context.json(information, 201, uncached);
  });

  app.post('/token', limitBody, async (context) => {
    const form = await readForm(context);
    limits.token(partyOf(form));
    const { id: clientId } = authenticateClient(context.req.raw.headers, requireSome(form), clients);
    return context.json(
      tokens.exchange(form, { clientId, issuer: canonicalOrigin(addresses()) }),
      200,
      uncached,
    );
  });

  app.post('/revoke', limitBody, async (context) => {
    const form = await readForm(context);
    limits.revoke(partyOf(form));
    tokens.revoke(form, authenticateClient(context.req.raw.headers, requireSome(form), clients).id);
    return context.body(null, 200, uncached);
  });

  for (const path of ['/register', '/token', '/revoke']) {
    app.all(path, (context) =>
      context.json(new OAuthError('invalid_request', 'Use POST.').answer, 405, { Allow: 'POST' }),
    );
  }

  app.onError((error, context) => {
    if (!(error instanceof OAuthError)) throw error;
    if (error instanceof TooManyRequests)
      return context.json(error.answer, 429, { ...uncached, 'Retry-After': error.retryAfter });
    log[error instanceof Replay ? 'warn' : 'info'](`${context.req.path} refused a client. ${error.message}`);
    return refuse(context, error);
  });
  return app;
}

function requireSome(form: URLSearchParams): URLSearchParams {
  if (form.size > 0) return form;
  throw new OAuthError(
    'invalid_request',
    'Send the parameters as an application/x-www-form-urlencoded body.',
  );
}

function refuse(context: Context, { answer }: OAuthError): Response {
  if (answer.error !== 'invalid_client') return context.json(answer, 400, uncached);
  if (context.req.header('authorization')) context.header('WWW-Authenticate', 'Basic realm="Steward"');
  return context.json(answer, 401, uncached);
}
