import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve, sep } from 'node:path';

/** An owner's path made absolute: `~` is the home folder, and a relative path starts at `base`. */
export function absolutePath(path: string, base: string): string {
  return /^~([/\\]|$)/.test(path) ? join(homedir(), path.slice(1)) : resolve(base, path);
}

/** Resolves links in as much of the path as exists, so a missing folder keeps the name it had. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    const parent = dirname(path);
    return parent === path ? path : join(realPath(parent), basename(path));
  }
}

/** The form in which deny rules compare names: one letter case and one Unicode normalisation. */
export function fold(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

/** The folded, `/`-separated way from `folder` down to `path`: '' for itself, null if not inside. */
export function pathWithin(folder: string, path: string): string | null {
  const prefix = fold(folder.endsWith(sep) ? folder : folder + sep);
  const inner = fold(path + sep);
  return inner.startsWith(prefix) ? inner.slice(prefix.length, -1).split(sep).join('/') : null;
}
