import { hash } from 'node:crypto';
import type { Context } from 'hono';
import { html, raw } from 'hono/html';
import { parseAccept } from 'hono/utils/accept';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { type Language, nearestLanguage } from '../../../language.ts';
import { style } from './style.ts';
import { en, type Texts } from './texts/en.ts';
import { ptBR } from './texts/pt-br.ts';
import { zhCN } from './texts/zh-cn.ts';

/** Markup in which every inserted value has been escaped. */
export type Markup = ReturnType<typeof html>;

const textsByLanguage: Record<Language, Texts> = { en, 'zh-CN': zhCN, 'pt-BR': ptBR };

const headers = {
  // No form-action: browsers apply it to every later redirect, and clients' callbacks redirect onward.
  'Content-Security-Policy': `default-src 'none'; style-src 'sha256-${hash('sha256', style, 'base64')}'; base-uri 'none'; frame-ancestors 'none'`,
  'X-Frame-Options': 'DENY',
  'X-Content-Type-Options': 'nosniff',
  // Under no-referrer, a browser posts the form with "Origin: null".
  'Referrer-Policy': 'same-origin',
  'Cache-Control': 'no-store',
};

/** A page without scripts, in the browser's language. */
export function page(
  context: Context,
  status: ContentfulStatusCode,
  content: (texts: Texts) => Markup,
): Response {
  const wanted = parseAccept(context.req.header('accept-language') ?? '').filter(({ q }) => q > 0);
  const language = nearestLanguage(wanted.map(({ type }) => type));
  const document = html`<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Steward</title>
<style>${raw(style)}</style>
<main><header>Steward</header>${content(textsByLanguage[language])}</main>
</html>`;
  return context.html(String(document), status, headers);
}
