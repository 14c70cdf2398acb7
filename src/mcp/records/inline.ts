import type { Env } from 'markdown-it';
import { parseInline } from './markdown.ts';

/** A run of text; a link when it has an `href`. */
export interface Span {
  text: string;
  href?: string;
}

const markup = /[*_`~[<&\\]/;
/** Nothing that is shown needs more of a field, and a longer one must not cost more. */
const longestSource = 4000;
const formattingTag = /^<(!--|\/?(a|b|i|u|p|em|strong|span|font|code|kbd|su[bp]|small|mark|img|div)\b)/i;

/** What a reader sees of inline Markdown, without the parts that are struck out. */
export function spansOf(markdown: string, env: Env = {}): Span[] {
  const source = markdown.slice(0, longestSource);
  if (!markup.test(source)) return [{ text: source }];
  let span: Span = { text: '' };
  const spans = [span];
  let struck = 0;
  for (const token of parseInline(source, env)) {
    const { type, content } = token;
    const html = type === 'html_inline' ? content : '';
    if (type === 's_open' || /^<(s|del|strike)>/i.test(html)) struck++;
    else if (type === 's_close' || /^<\/(s|del|strike)>/i.test(html)) struck--;
    else if (struck > 0 || formattingTag.test(html)) continue;
    else if (type === 'link_open' || type === 'link_close') {
      span = type === 'link_open' ? { text: '', href: String(token.attrGet('href')) } : { text: '' };
      spans.push(span);
    } else if (type.endsWith('break') || /^<br\b/i.test(html)) span.text += '\n';
    else span.text += content;
  }
  return spans;
}

export function plainText(markdown: string, env?: Env): string {
  const text = spansOf(markdown, env).reduce((all, span) => all + span.text, '');
  return text.replace(/\s+/g, ' ').trim().normalize();
}

/** Cuts after a word where one ends nearby, and never inside a character. */
export function abridge(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const head = text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, '');
  const space = head.lastIndexOf(' ');
  return `${space > limit - 25 ? head.slice(0, space) : head}…`;
}

export function asTitle(text: string): string {
  return abridge(text, 200);
}

export function asExcerpt(text: string): string | null {
  return abridge(text, 400) || null;
}
