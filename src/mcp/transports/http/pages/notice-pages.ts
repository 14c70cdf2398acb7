import type { Context } from 'hono';
import { html } from 'hono/html';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { OAuthError } from '../../../access/oauth/oauth-error.ts';
import { fileUrl, parseFileLink } from '../../../tools/file-links.ts';
import { page } from './page.ts';
import type { Texts } from './texts/en.ts';

/** Why a sign-in cannot go on, where there is no checked address to send the browser back to. */
export function noticePage(
  context: Context,
  notice: keyof Texts['notices'],
  status: ContentfulStatusCode,
  cause?: OAuthError['answer'],
): Response {
  const detail = cause && html`<p class="muted" lang="en">${cause.error}: ${cause.error_description}</p>`;
  return page(
    context,
    status,
    ({ notices }) => html`<h1>${notices[notice].title}</h1><p>${notices[notice].remedy}</p>${detail}`,
  );
}

/** For someone who clicks a citation: a browser has no token, but the app can show the document. */
export function citationPage(context: Context): Response | null {
  try {
    const link = fileUrl({ origin: null }, parseFileLink(context.req.url));
    return page(
      context,
      401,
      ({ citation }) =>
        html`<h1>${citation.title}</h1><p>${citation.where}</p><p><a href="${link}">${citation.open}</a></p>`,
    );
  } catch {
    return null;
  }
}
