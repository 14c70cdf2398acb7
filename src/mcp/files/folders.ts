import { closeSync, fsyncSync, mkdirSync, openSync, rmdirSync, type Stats } from 'node:fs';
import { posix, sep } from 'node:path';
import { StewardError, systemCode } from '../errors.ts';
import { statIfThere } from '../storage/signature.ts';
import { withFolder } from './disk.ts';
import { notOrdinary, writing } from './write-errors.ts';

/** A path's folder, with '' for the project's own, and its last name. */
export function splitPath(path: string): { folder: string; name: string } {
  const { dir, base } = posix.parse(path);
  return { folder: dir, name: base };
}

/** What has this name, link or not. Undefined if nothing has; an error if a link lies on the way. */
export function entryAt(root: string, path: string): Stats | undefined {
  const { folder, name } = splitPath(path);
  try {
    return withFolder(root, folder, (held) => statIfThere(held + sep + name));
  } catch (error) {
    const isAbsent = error instanceof StewardError && error.code === 'not_found';
    if (isAbsent && folder !== '' && !folderAt(root, folder)) return undefined;
    throw error;
  }
}

/** The same for a name that must be a real folder if it is anything. */
export function folderAt(root: string, path: string): Stats | undefined {
  const stats = entryAt(root, path);
  if (stats && !stats.isDirectory()) throw notOrdinary(path, 'folder');
  return stats;
}

/** Runs `work` once the folder exists. If that fails, the folders made for it go again. */
export function withMadeFolder(root: string, path: string, work: () => void): void {
  if (path === '' || folderAt(root, path)) {
    work();
    return;
  }
  const { folder: parent, name } = splitPath(path);
  withMadeFolder(root, parent, () =>
    withFolder(root, parent, (held) => {
      writing(path, () => mkdirSync(held + sep + name));
      try {
        writing(path, () => flushFolder(held));
        work();
      } catch (error) {
        removeIfEmpty(held + sep + name);
        throw error;
      }
    }),
  );
}

/** Makes the folder's new names survive a power cut. */
export function flushFolder(held: string): void {
  // Windows cannot flush a folder from Node, and NTFS journals a rename by itself.
  if (process.platform === 'win32') return;
  const descriptor = openSync(held, 'r');
  try {
    fsyncSync(descriptor);
  } catch (error) {
    // Some network and FUSE disks do not offer it.
    if (!/^(EINVAL|ENOTSUP|ENOSYS)$/.test(systemCode(error) ?? '')) throw error;
  } finally {
    closeSync(descriptor);
  }
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It holds something by now.
  }
}
