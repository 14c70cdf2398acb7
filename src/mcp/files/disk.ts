import { closeSync, type Dirent, fstatSync, readdirSync, readSync, type Stats } from 'node:fs';
import { sep } from 'node:path';
import { StewardError, systemCode } from '../errors.ts';
import { isSameFile, statIfThere } from '../storage/signature.ts';
import { diskPath, type EntryKind, type Handle, openWithoutLinks } from './handle.ts';
import { childPath, nameProblem } from './project-path.ts';

// Safe access below a root. It applies no sharing rule: what a client may see is `ProjectView`.

export const maxFileBytes = 16 * 1024 * 1024;
const readAttempts = 4;
const absentCodes = new Set(['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG', 'ENXIO', 'EINVAL', 'EOPNOTSUPP']);

export interface DiskFile {
  bytes: Buffer;
  stats: Stats;
}

export interface DiskEntry {
  path: string;
  kind: EntryKind;
  stats: Stats;
}

/** The one answer for what is not shared and for what does not exist. */
export function notShared(): StewardError {
  return new StewardError(
    'not_found',
    'That path is not shared or does not exist; list_files shows what is shared.',
  );
}

/** The whole of a regular file with one name. A file that changes meanwhile is read again. */
export function readInside(root: string, path: string, maxBytes: number = maxFileBytes): DiskFile {
  for (let attempt = 0; attempt < readAttempts; attempt++) {
    try {
      const file = withOpen(root, path, 'file', (handle) => readSteady(handle, path, maxBytes));
      if (file) return file;
    } catch (error) {
      if (systemCode(error) !== 'ESTALE') throw explain(error, path);
    }
  }
  throw new StewardError('conflict', `${path} keeps changing while it is read; try again in a moment.`);
}

/** Runs `use` with a path to a folder that was reached through no link. */
export function withFolder<Result>(root: string, path: string, use: (folder: string) => Result): Result {
  try {
    return withOpen(root, path, 'directory', (handle) => use(handle.path));
  } catch (error) {
    throw explain(error, path || 'The project folder');
  }
}

/** The names in a folder that a project path can hold. */
export function namesInside(root: string, folder: string): string[] {
  return withFolder(root, folder, (held) => readdirSync(held)).filter((name) => !nameProblem(name));
}

/** The same with each one's type, which takes no look at the entry itself. */
export function typedNamesInside(root: string, folder: string): Dirent[] {
  const entries = withFolder(root, folder, (held) => readdirSync(held, { withFileTypes: true }));
  return entries.filter(({ name }) => !nameProblem(name));
}

/** Those of the names that are folders, or regular files with one name. */
export function statInside(root: string, folder: string, names: readonly string[]): DiskEntry[] {
  return withFolder(root, folder, (held) => {
    const entries: DiskEntry[] = [];
    for (const name of names) {
      const stats = statIfThere(held + sep + name);
      if (stats?.isDirectory()) entries.push({ path: childPath(folder, name), kind: 'directory', stats });
      else if (stats && isPlainFile(stats))
        entries.push({ path: childPath(folder, name), kind: 'file', stats });
    }
    return entries;
  });
}

// A second name may lie anywhere on the disk, so a hard link is as untrustworthy as a symbolic one.
function isPlainFile(stats: Stats): boolean {
  return stats.isFile() && stats.nlink <= 1;
}

function withOpen<Result>(
  root: string,
  path: string,
  kind: EntryKind,
  use: (handle: Handle) => Result,
): Result {
  let handle: Handle;
  try {
    handle = openWithoutLinks(diskPath(root, path), kind);
  } catch (error) {
    if (systemCode(error) !== 'ENOENT' || spellingsOf(path).length === 1) throw error;
    handle = openWithoutLinks(diskPath(root, storedSpelling(root, path)), kind);
  }
  try {
    return use(handle);
  } finally {
    closeSync(handle.descriptor);
  }
}

/** The path as the disk spells it, which may be another Unicode normalisation in each name. */
export function storedSpelling(root: string, path: string): string {
  if (spellingsOf(path).length === 1 || statIfThere(diskPath(root, path))) return path;
  return path.split('/').reduce((folder, wanted) => {
    const name = namesInside(root, folder).find((stored) => stored.normalize() === wanted.normalize());
    if (name === undefined) throw notShared();
    return childPath(folder, name);
  }, '');
}

export function spellingsOf(path: string): string[] {
  return [...new Set([path, path.normalize('NFC'), path.normalize('NFD')])];
}

function readSteady({ descriptor }: Handle, path: string, maxBytes: number): DiskFile | null {
  const stats = fstatSync(descriptor);
  if (!isPlainFile(stats)) throw notShared();
  if (stats.size > maxBytes) {
    throw new StewardError(
      'too_large',
      `${path} has ${stats.size} bytes, and at most ${maxBytes} can be read; split it.`,
    );
  }
  const bytes = Buffer.allocUnsafe(stats.size);
  for (let filled = 0; filled < bytes.length; ) {
    const count = readSync(descriptor, bytes, filled, bytes.length - filled, filled);
    if (count === 0) return null;
    filled += count;
  }
  return isSameFile(stats, fstatSync(descriptor)) ? { bytes, stats } : null;
}

// System errors carry absolute paths, which a client must not see.
function explain(error: unknown, name: string): unknown {
  const code = systemCode(error);
  if (error instanceof StewardError || code === undefined) return error;
  if (absentCodes.has(code) || code === 'ESTALE') return notShared();
  return new StewardError(
    'unavailable',
    `${name} cannot be used (${code}); check its permissions and its disk.`,
    {
      cause: error,
    },
  );
}
