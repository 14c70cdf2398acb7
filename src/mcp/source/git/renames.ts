import { posix } from 'node:path';
import type { Change } from './changes.ts';

/**
 * Joins a deletion and an addition of the very same content. Files that are only alike stay apart: their
 * difference may be just what was taken out of a copy whose original went to a hidden place.
 */
export function withRenames(changes: Change[]): Change[] {
  let rest = changes;
  // Where several files have one content, those that keep their name are paired first.
  for (const nameOf of [posix.basename, (): string => '']) {
    const deleted = new Map<string, Change[]>();
    for (const change of rest) {
      if (change.after || !change.before?.id) continue;
      const key = change.before.id + nameOf(change.path);
      deleted
        .set(key, deleted.get(key) ?? [])
        .get(key)
        ?.push(change);
    }
    const moved = new Set<Change>();
    rest = rest
      .map((change) => {
        const source =
          !change.before && change.after?.id && deleted.get(change.after.id + nameOf(change.path))?.shift();
        if (!source) return change;
        moved.add(source);
        return { ...change, before: source.before, renamedFrom: source.path };
      })
      .filter((change) => !moved.has(change));
  }
  return rest;
}
