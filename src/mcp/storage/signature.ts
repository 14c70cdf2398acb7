import { lstatSync, type Stats, statSync } from 'node:fs';

/** Changes whenever the file is edited, replaced, linked or given other permissions. */
export function signatureOf(stats: Stats | undefined): string {
  return stats ? `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : '';
}

/** Whether a further edit is sure to change the signature. Within one clock tick it may not. */
export function isSettled(stats: Stats | undefined): boolean {
  if (!stats) return true;
  const tickMs = stats.mtimeMs % 1000 === 0 ? 2000 : 20;
  return Math.abs(Date.now() - stats.ctimeMs) > tickMs;
}

export function isSameFile(a: Stats | undefined, b: Stats | undefined): boolean {
  if (!a || !b) return a === b;
  return a.ino === b.ino && a.size === b.size && a.mtimeMs === b.mtimeMs && a.ctimeMs === b.ctimeMs;
}

/** What is at this path, without following a last link; undefined if that cannot be learned. */
export function statIfThere(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The same through links, behind which dotfile managers keep settings and git's rule files. */
export function statThroughLinks(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
