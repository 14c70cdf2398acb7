import { StewardError } from '../errors.ts';
import { readInside } from '../files/disk.ts';
import { diskPath } from '../files/handle.ts';
import { indexedEntries } from '../records/index-table.ts';
import { derivedFrom } from '../storage/derived.ts';
import { decodeText } from '../text.ts';
import type { Layout } from './layouts/layout.ts';
import type { EntryIndex } from './project.ts';

// An index is parsed whole, at many times its size in memory. This holds some 30,000 rows.
const maxIndexBytes = 4 * 1024 * 1024;

/** Follows a project's Memory or Attention index. One that cannot be read lists nothing. */
export function followEntryIndex(
  root: string,
  layout: Layout,
  kind: 'memory' | 'attention',
): () => EntryIndex | null {
  const base = layout[kind];
  if (base === null) return () => null;
  const path = `${base}/index.md`;
  return derivedFrom([diskPath(root, path)], () => {
    try {
      const text = decodeText(readInside(root, path, maxIndexBytes).bytes, path);
      const ids = indexedEntries(text, kind, layout.indexStyle);
      return ids && { path, folder: `${base}/entries`, names: new Set(ids.map((id) => `${id}.md`)) };
    } catch (error) {
      if (error instanceof StewardError) return null;
      throw error;
    }
  });
}
