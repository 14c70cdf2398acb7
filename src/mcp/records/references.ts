import { posix } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import type { Env } from 'markdown-it';
import { recordId } from './identity.ts';
import { type Span, spansOf } from './inline.ts';
import type { Reference } from './record.ts';
import { foldWords } from './vocabulary.ts';

/** Folded text in which each link is a marker, so that a linked title is never read as a status. */
export interface Prose {
  text: string;
  links: Span[];
}

const mention =
  /\uE000(\d+)\uE001|([\w./-]{1,200}\.md|\b\d{3,8}-[a-z][\w-]*)\b|\b(adr[-_ #]{0,2}|(?:[a-z]{1,12}-){1,4})(\d{1,6})\b/g;

export function proseOf(markdown: string, env: Env): Prose {
  const links: Span[] = [];
  const withWikiLinks = markdown.replace(/\[\[([^[\]|<>]{1,200})(?:\|[^[\]]*)?\]\]/g, '[link](<$1>)');
  const parts = spansOf(withWikiLinks, env).map((span) =>
    span.href === undefined ? foldWords(span.text) : `\uE000${links.push(span) - 1}\uE001`,
  );
  return { text: parts.join(''), links };
}

function linkTarget(href: string, from: string): Reference[] {
  const target = percentDecode(href.replace(/[?#].*/, '')).replace(/\/$/, '');
  if (!target) return [];
  // A web address may lead to another repository, whose numbers are not ours.
  if (/^[a-z]+:/i.test(target)) return [{ path: posix.basename(target) }];
  const path = posix.join(target.startsWith('/') ? '.' : posix.dirname(from), target);
  return [{ path, id: recordId(path) }];
}

/** The records named in a piece of `prose`, by link, file name, ID or bare number. */
export function referencesIn(piece: string, { links }: Prose, from: string): Reference[] {
  const found = [...piece.matchAll(mention)].flatMap(([, link, file, prefix = '', number]) => {
    if (file) return linkTarget(file, from);
    if (link) return linkTarget(links[Number(link)]?.href ?? '', from);
    return [{ id: `${prefix.replace(/[^a-z]+$/, '').toUpperCase()}-${number}` }];
  });
  const bareNumber = /^[\s:#[(→]*(\d{1,5})(?!\d|[-/.]\d|年)/.exec(piece)?.[1];
  return found.length === 0 && bareNumber ? [{ id: `ADR-${bareNumber}` }] : found.slice(0, 20);
}
