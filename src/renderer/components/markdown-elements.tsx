import { ImageOff } from 'lucide-react';
import markdownIt, { type Token } from 'markdown-it';
import { createElement, Fragment, type ReactNode } from 'react';
import { ExternalLink } from './external-link.tsx';

// Its time is linear even on hostile text, and by default it leaves HTML as text.
const parser = markdownIt({ linkify: true });

/** Past these, drawing would hold up the window. */
const limits = { characters: 200_000, tokens: 20_000, depth: 30 };

/** A document's headings rank below those of the screen that shows it. */
const headings: Record<string, string> = { h1: 'h3', h2: 'h4', h3: 'h5', h4: 'h6', h5: 'h6' };

/** The elements of a Markdown text, or null if it is too long or too intricate. No HTML string is ever made. */
export function elementsOf(text: string): ReactNode | null {
  if (text.length > limits.characters) return null;
  const tokens = parser
    .parse(text, {})
    .flatMap((token) => (token.type === 'inline' ? (token.children ?? []) : token));
  if (tokens.length > limits.tokens) return null;

  const top: ReactNode[] = [];
  const open: { token: Token; children: ReactNode[] }[] = [];
  for (const token of tokens) {
    if (token.nesting === 1) {
      if (open.push({ token, children: [] }) > limits.depth) return null;
      continue;
    }
    const closed = token.nesting === -1 ? open.pop() : undefined;
    (open.at(-1)?.children ?? top).push(closed ? container(closed.token, closed.children) : leaf(token));
  }
  return createElement(Fragment, null, ...top);
}

function container(token: Token, parts: ReactNode[]): ReactNode {
  const children = createElement(Fragment, null, ...parts);
  if (token.hidden) return children;
  if (token.tag === 'a') return <ExternalLink href={String(token.attrGet('href'))}>{children}</ExternalLink>;
  if (token.tag === 'ol') return <ol start={Number(token.attrGet('start') ?? 1)}>{children}</ol>;
  return createElement(headings[token.tag] ?? token.tag, null, children);
}

function leaf({ type, content }: Token): ReactNode {
  switch (type) {
    case 'code_inline':
      return <code>{content}</code>;
    case 'code_block':
    case 'fence':
      return <pre>{content}</pre>;
    case 'softbreak':
      return '\n';
    case 'hardbreak':
      return <br />;
    case 'hr':
      return <hr />;
    case 'image':
      return (
        <span className="inline-flex items-center gap-1 text-muted">
          <ImageOff />
          {content}
        </span>
      );
    default:
      return content;
  }
}
