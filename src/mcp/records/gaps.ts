import type { EntryIndex } from '../projects/project.ts';
import type { Contents, Document } from '../search/shelf.ts';
import type { Summary } from './record.ts';

// Why a list may be incomplete, or null where it is not. "Nothing found" must never be a guess.

type Documents = readonly Document<Summary>[];

function unreadable(documents: Documents): string | null {
  const [first, ...others] = documents.filter(({ summary }) => summary === null);
  if (!first) return null;
  const more = others.length > 0 ? ` (and ${others.length} more)` : '';
  return `${first.path}${more} cannot be read; it must be UTF-8 text that Steward may open.`;
}

function indexGap(name: string, index: EntryIndex | null, documents: Documents): string | null {
  if (!index)
    return `Its ${name} index is missing, is not UTF-8 text, or has lost its marker, heading or table.`;
  const entries = documents.filter(({ path }) => path.startsWith(`${index.folder}/`));
  const isShort = entries.length < index.names.size;
  return (
    unreadable(entries) ?? (isShort ? `Some entries in its ${name} index are missing or not shared.` : null)
  );
}

export function itemGap({ project: { layout, attention }, documents }: Contents<Summary>): string | null {
  if (layout.skill === 'plain') {
    const isKnown = documents.some(({ summary }) => summary?.openItems || summary?.decision);
    return unreadable(documents) ?? (isKnown ? null : 'It shares no decision records or work lists.');
  }
  if (layout.attention === null)
    return `Its layout (${layout.skill} ${layout.version}) shares no open items.`;
  return indexGap('Attention', attention, documents);
}

export function decisionGap({ project: { layout, memory }, documents }: Contents<Summary>): string | null {
  return (layout.memory === null ? null : indexGap('Memory', memory, documents)) ?? unreadable(documents);
}
