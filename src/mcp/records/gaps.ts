import type { EntryIndex } from '../projects/project.ts';
import type { Contents, Document } from '../search/shelf.ts';
import type { Summary } from './record.ts';

/** Why a list may be incomplete. "Nothing found" must never be a guess. */
export interface Gap {
  code: 'unreadable' | 'long' | 'index' | 'missing' | 'nothing' | 'layout' | 'indexing';
  reason: string;
  /** The file at fault, where it is a shared one. */
  path?: string;
}

type Documents = readonly Document<Summary>[];

function unreadable(documents: Documents): Gap | null {
  const [first, ...others] = documents.filter(({ summary }) => summary === null);
  if (!first) return null;
  const more = others.length > 0 ? ` (and ${others.length} more)` : '';
  const reason = `${first.path}${more} cannot be read; it must be UTF-8 text that Steward may open.`;
  return { code: 'unreadable', reason, path: first.path };
}

function tooLong(documents: Documents): Gap | null {
  const path = documents.find(({ summary }) => summary?.hasMoreItems)?.path;
  if (!path) return null;
  return { code: 'long', reason: `${path} is so long that only its first items are listed; split it.`, path };
}

function indexGap(name: string, index: EntryIndex | null, documents: Documents): Gap | null {
  if (!index) {
    return {
      code: 'index',
      reason: `Its ${name} index is missing, is not UTF-8 text of at most 4 MiB, or has lost its marker, heading or table.`,
    };
  }
  const entries = documents.filter(({ path }) => path.startsWith(`${index.folder}/`));
  if (entries.length >= index.names.size) return unreadable(entries);
  return { code: 'missing', reason: `Some entries in its ${name} index are missing or not shared.` };
}

export function itemGap({ project: { layout, attention }, documents }: Contents<Summary>): Gap | null {
  if (layout.skill === 'plain') {
    const isKnown = documents.some(({ summary }) => summary?.openItems || summary?.decision);
    const nothing: Gap = { code: 'nothing', reason: 'It shares no decision records or work lists.' };
    return unreadable(documents) ?? tooLong(documents) ?? (isKnown ? null : nothing);
  }
  if (layout.attention !== null) return indexGap('Attention', attention, documents) ?? tooLong(documents);
  return { code: 'layout', reason: `Its layout (${layout.skill} ${layout.version}) shares no open items.` };
}

export function decisionGap({ project: { layout, memory }, documents }: Contents<Summary>): Gap | null {
  return (layout.memory === null ? null : indexGap('Memory', memory, documents)) ?? unreadable(documents);
}
