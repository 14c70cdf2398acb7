import { isDeepStrictEqual } from 'node:util';
import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  type JSONPath,
  modify,
  type Node,
  parseTree,
} from 'jsonc-parser';
import type { Entry, WrittenEntry } from './entry.ts';

// Edits of a valid projects file's text. jsonc-parser's own insertion and removal in a list would move or
// drop the comments around an item, so those two are done here.

export function withEntry(text: string, at: number, path: string): string {
  const list = nodeAt(text, ['projects']);
  const items = list.children ?? [];
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const item = JSON.stringify(path);
  const following = items[at];
  if (following) return splice(text, following.offset, 0, `${item},${newline}    `);

  const close = list.offset + list.length - 1;
  const end = text.slice(0, close).trimEnd().length;
  const added = splice(text, end, close - end, `${newline}    ${item}${newline}  `);
  const last = items.at(-1);
  return last && commaAfter(text, last) === null ? splice(added, last.offset + last.length, 0, ',') : added;
}

export function withoutEntry(text: string, at: number): string {
  const item = nodeAt(text, ['projects', at]);
  const previous = item.parent?.children?.[at - 1];
  const own = commaAfter(text, item);
  const cut = withoutBlankLine(
    splice(own === null ? text : splice(text, own, 1), item.offset, item.length),
    item.offset,
  );
  // Other programs read this file as strict JSON, so the last item keeps no comma that it did not have.
  const leading = own === null && previous ? commaAfter(text, previous) : null;
  return leading === null ? cut : splice(cut, leading, 1);
}

/** Writes the options that differ from the entry's, turning a bare path into an object if need be. */
export function withChange(text: string, at: number, entry: Entry, change: Partial<WrittenEntry>): string {
  const current: Record<string, unknown> = entry;
  const changes = Object.entries(change).filter(
    ([key, value]) => value !== undefined && !isDeepStrictEqual(current[key], value),
  );
  if (changes.length === 0) return text;
  const set = (edited: string, path: JSONPath, value: unknown): string =>
    applyEdits(
      edited,
      modify(edited, path, value, { formattingOptions: { insertSpaces: true, tabSize: 2 } }),
    );
  const isBare = nodeAt(text, ['projects', at]).type === 'string';
  const start = isBare ? set(text, ['projects', at], { path: entry.path }) : text;
  return changes.reduce((edited, [key, value]) => set(edited, ['projects', at, key], value), start);
}

function nodeAt(text: string, path: JSONPath): Node {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  const node = tree && findNodeAtLocation(tree, path);
  if (!node) throw new Error(`The projects file has no ${path.join('.')}`);
  return node;
}

function commaAfter(text: string, item: Node): number | null {
  const scanner = createScanner(text, true);
  scanner.setPosition(item.offset + item.length);
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : null;
}

function withoutBlankLine(text: string, offset: number): string {
  const start = text.lastIndexOf('\n', offset - 1) + 1;
  return text.slice(0, start) + text.slice(start).replace(/^[ \t]*\r?\n/, '');
}

function splice(text: string, offset: number, length: number, inserted = ''): string {
  return text.slice(0, offset) + inserted + text.slice(offset + length);
}
