import type { Stats } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { isSameFile, isSettled, statIfThere } from './signature.ts';

/**
 * A value worked out from some files, and worked out again when one of them changes. Asking costs one
 * `lstat` a file, so it can be asked on every call. An unchanged value keeps its identity.
 */
export function derivedFrom<Value>(
  paths: readonly string[],
  derive: () => Value,
  stat: (path: string) => Stats | undefined = statIfThere,
): () => Value {
  let last: { stats: (Stats | undefined)[]; settled: boolean; value: Value } | undefined;
  return () => {
    const stats = paths.map((path) => stat(path));
    if (last?.settled && last.stats.every((earlier, at) => isSameFile(earlier, stats[at]))) return last.value;
    const settled = stats.every(isSettled);
    const value = derive();
    last = { stats, settled, value: last && isDeepStrictEqual(last.value, value) ? last.value : value };
    return last.value;
  };
}
