import type { Query } from './query.ts';
import { unspacedLetters } from './tokens.ts';

export interface Snippet {
  line: number;
  text: string;
}

const snippetsPerDocument = 2;
const snippetLength = 140;
const matchesConsidered = 50;
// A long phrase of short words would make the pattern backtrack without end.
const wordsConsidered = 4;
const ending = /(?<=[a-z]{3})(ations?|ments?|ings?|ions?|ness|ies|ied|ers?|ed|es|ly|s|e|y)$/;

/** Makes the function that picks the lines of a document that hold the most of the query. */
export function snippetFinder({ fragments }: Query): (text: string) => Snippet[] {
  const pattern = new RegExp(fragments.map(roughly).join('|'), 'gi');
  return (text) => {
    const direct = bestLines(text, pattern);
    // Only when the text differs from the query in its accents or widths is it worth folding.
    const found = direct.length > 0 ? direct : bestLines(withoutAccents(text), pattern);
    const lines = text.split('\n', Math.max(0, ...found.map(({ line }) => line + 1)));
    return found
      .map(({ line, column }) => ({ line: line + 1, text: excerpt(lines[line] ?? '', column) }))
      .sort((a, b) => a.line - b.line);
  };
}

/** Near enough to the stemmer to point at a line; the index has already decided that the document matches. */
function roughly(term: string): string {
  const words = withoutAccents(term).match(/[\p{L}\p{N}]+/gu) ?? [];
  const stems = words
    .slice(0, wordsConsidered)
    .map((word) => word.replace(ending, '').replace(/([a-z])\1$/, '$1'));
  const start = /^\w/.test(stems[0] ?? '') ? '(?<![a-z0-9])' : '';
  return start + stems.join(`[a-z]{0,8}[^a-z0-9${unspacedLetters.replace(/\\u\{.*/, '')}]{0,8}`);
}

function withoutAccents(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize();
}

function bestLines(text: string, pattern: RegExp): { line: number; column: number }[] {
  const found = new Map<number, { line: number; column: number; words: Set<string> }>();
  let [line, lineStart, lineEnd, seen] = [0, 0, text.indexOf('\n'), 0];
  for (const match of text.matchAll(pattern)) {
    while (lineEnd !== -1 && lineEnd < match.index) {
      [line, lineStart, lineEnd] = [line + 1, lineEnd + 1, text.indexOf('\n', lineEnd + 1)];
    }
    const hit = found.get(line) ?? { line, column: match.index - lineStart, words: new Set() };
    found.set(line, hit);
    hit.words.add(match[0].toLowerCase());
    if (++seen === matchesConsidered) break;
  }
  return [...found.values()].sort((a, b) => b.words.size - a.words.size).slice(0, snippetsPerDocument);
}

function excerpt(line: string, column: number): string {
  if (line.length <= snippetLength) return line.trim();
  const start = Math.max(0, Math.min(column - snippetLength / 4, line.length - snippetLength));
  const end = start + snippetLength;
  return `${start > 0 ? '…' : ''}${line.slice(start, end).trim().toWellFormed()}${end < line.length ? '…' : ''}`;
}
