import { type Context, Hono } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import * as z from 'zod';
import { type Answer, type Authority, returnTo } from '../../../access/oauth/authority.ts';
import { readAuthorizationRequest, readRecipient } from '../../../access/oauth/authorization-request.ts';
import { OAuthError } from '../../../access/oauth/oauth-error.ts';
import { readParameters } from '../../../access/oauth/parameters.ts';
import { newToken } from '../../../access/secrets.ts';
import { canonicalOrigin } from '../addresses.ts';
import { limitBody } from '../listener.ts';
import { consentPage } from '../pages/consent-page.ts';
import { noticePage } from '../pages/notice-pages.ts';
import { type HttpParts, scopesOn } from '../parts.ts';
import { readForm } from './form.ts';
import { perMinute, TooManyRequests } from './rate-limit.ts';

const cookieName = 'steward-browser';
const consentForm = z.object({
  csrf: z.string().default(''),
  decision: z.enum(['allow', 'choose', 'deny']),
  password: z.string().default(''),
  reach: z.enum(['all', 'chosen']).default('all'),
});

/** The endpoints that the owner's browser visits. */
export function browserPaths(authority: Authority, parts: HttpParts): Hono {
  const { settings, projects, addresses, log } = parts;
  const app = new Hono();
  const limits = { authorize: perMinute(60), consent: perMinute(10) };
  const issuer = (): string => canonicalOrigin(addresses());
  // With the __Host- prefix, no other site under the owner's domain can plant the cookie.
  const prefix = (): 'host' | undefined => (addresses().public ? 'host' : undefined);

  app.get('/authorize', (context) => {
    limits.authorize();
    const query = new URL(context.req.url).searchParams;
    const recipient = readRecipient(query, issuer(), authority.clients, settings.values.extra_redirect_uris);
    try {
      const request = readAuthorizationRequest(query, recipient, scopesOn(parts));
      // A second tab keeps the cookie, so that the first one's form still works.
      const browser = getCookie(context, cookieName, prefix()) || newToken();
      setCookie(context, cookieName, browser, { prefix: prefix(), httpOnly: true, sameSite: 'Lax' });
      return consentPage(context, {
        consent: authority.consents.open(request, browser),
        ticked: request.offered,
      });
    } catch (error) {
      if (!(error instanceof OAuthError)) throw error;
      log.info(`/authorize refused a client. ${error.message}`);
      return sendBack(context, returnTo(recipient, error.answer));
    }
  });

  app.post('/consent', limitBody, async (context) => {
    limits.consent();
    const browser = getCookie(context, cookieName, prefix());
    // An Origin that is not ours never gets this far, and a browser always sends one with a form.
    if (!browser || !context.req.header('origin')) return noticePage(context, 'expired', 403);
    const answer = readAnswer(await readForm(context), browser);
    const outcome = authority.decide(answer, issuer());
    if (outcome.next === 'give up') return noticePage(context, 'expired', 403);
    if (outcome.next === 'return') return sendBack(context, outcome.location);
    if (outcome.slip === 'wrong_password') log.warn('A sign-in was tried with a wrong owner password.');
    // Anyone can open this page, so the projects are named only after the password.
    const choices = outcome.consent.unlocked ? projects.current().registrations : undefined;
    return consentPage(context, { ...outcome, projects: choices });
  });

  app.get('/consent', (context) => noticePage(context, 'expired', 400));

  app.onError((error, context) => {
    if (!(error instanceof OAuthError)) throw error;
    if (!(error instanceof TooManyRequests)) return noticePage(context, 'refused', 400, error.answer);
    context.header('Retry-After', error.retryAfter);
    return noticePage(context, 'busy', 429);
  });
  return app;
}

function readAnswer(form: URLSearchParams, browser: string): Answer {
  const { csrf, decision, password, reach } = readParameters(consentForm, form);
  const ticked = form.getAll('project');
  const projectIds = reach === 'chosen' || ticked.length > 0 ? ticked : null;
  return { ticket: csrf, browser, decision, password, scopes: form.getAll('scope'), projectIds };
}

/** A 307 would make the browser post the password to the client. */
function sendBack(context: Context, location: string): Response {
  context.header('Cache-Control', 'no-store');
  return context.redirect(location, 303);
}
