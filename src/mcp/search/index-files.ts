import { existsSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { systemCode } from '../errors.ts';
import { indexFormat } from './text-index.ts';

const unusedForMs = 30 * 24 * 3600 * 1000;

export function indexFileFor(stateFolder: string, collection: string, listKey: string): string {
  return join(stateFolder, 'index', `${collection}-${indexFormat}-${listKey}.db`);
}

/** The indexes that one project list has on disk, whatever their collection. */
export function indexFilesOf(stateFolder: string, listKey: string): string[] {
  return indexesIn(join(stateFolder, 'index')).filter((file) =>
    file.endsWith(`-${indexFormat}-${listKey}.db`),
  );
}

function indexesIn(folder: string): string[] {
  try {
    return readdirSync(folder).flatMap((name) => (name.endsWith('.db') ? join(folder, name) : []));
  } catch {
    return [];
  }
}

export function deleteIndex(file: string): void {
  for (const suffix of ['', '-wal', '-shm']) {
    try {
      rmSync(file + suffix, { force: true });
    } catch {
      // Windows keeps a file that another host has open, and a read-only disk keeps everything.
    }
  }
}

/** Marks one index as in use, and deletes those of project lists that no host has used for a month. */
export function pruneIndexesBeside(file: string): void {
  try {
    if (existsSync(file)) utimesSync(file, new Date(), new Date());
    for (const other of indexesIn(dirname(file))) {
      if (Date.now() - statSync(other).mtimeMs > unusedForMs) deleteIndex(other);
    }
  } catch {
    // The disk is read-only, or another host is pruning too.
  }
}

/** Whether the index failed by itself, and not for a moment because another host is writing to it. */
export function isIndexFailure(error: unknown): boolean {
  const code = systemCode(error) ?? '';
  // A damaged summary fails to parse, and a folder that takes no file fails before SQLite is asked.
  // Making a folder on a read-only disk is reported as ENOENT.
  return (
    error instanceof SyntaxError ||
    /^(SQLITE_(?!BUSY)|E(NOSPC|DQUOT|ROFS|ACCES|PERM|EXIST|NOTDIR|NOENT)$)/.test(code)
  );
}
