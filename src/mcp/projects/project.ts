import { hash } from 'node:crypto';
import { isAtOrBelow } from '../files/project-path.ts';
import type { Sharing } from '../files/visibility.ts';
import type { DocumentRole } from '../records/record.ts';
import type { Entry } from './entry.ts';
import type { Layout } from './layouts/layout.ts';

/** Memory or Attention, as its index lists it. */
export interface EntryIndex {
  /** The index file. */
  path: string;
  /** The folder of entries, and the file names in it that the index lists. */
  folder: string;
  names: ReadonlySet<string>;
}

/** A registered folder as just confirmed. It is a new object whenever what it shares may have changed. */
export interface Project {
  id: string;
  name: string;
  root: string;
  entry: Entry;
  layout: Layout;
  /** Null where the layout has none, or the index is missing or unreadable. */
  memory: EntryIndex | null;
  attention: EntryIndex | null;
  sharing: Sharing;
}

export function projectIdOf(root: string): string {
  return hash('sha256', root).slice(0, 20);
}

export function roleOf({ layout, memory, attention, sharing }: Project, storedPath: string): DocumentRole {
  const path = storedPath.normalize();
  if (memory && isAtOrBelow(memory.folder, path)) return 'memory-entry';
  if (attention && isAtOrBelow(attention.folder, path)) return 'attention-entry';
  if (sharing.files.includes(path)) return 'other';
  const isBelow = (folder: string): boolean => isAtOrBelow(folder, path);
  // An owner's `records` folder inside the notes holds records; one around them leaves them notes.
  const notes = [...layout.noteFolders, 'docs/memory'].find(isBelow);
  if (!notes) return 'record';
  return sharing.recordFolders.some((folder) => folder.length > notes.length && isBelow(folder))
    ? 'record'
    : 'note';
}
