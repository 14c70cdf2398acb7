import { closeSync, constants, fstatSync, lstatSync, openSync, readlinkSync, realpathSync } from 'node:fs';
import { sep } from 'node:path';

export type EntryKind = 'file' | 'directory';

/** An open file or folder that was reached through no link. */
export interface Handle {
  descriptor: number;
  /** A path that names what was opened. On Linux it stays true whatever is renamed meanwhile. */
  path: string;
}

/** macOS 11 and later: fail if any part of the path is a link. It excludes O_NOFOLLOW. */
const O_NOFOLLOW_ANY = 0x2000_0000;

/** `root` is a real path and `path` a parsed project path, so neither needs normalising. */
export function diskPath(root: string, path: string): string {
  return path === '' ? root : root + sep + (sep === '/' ? path : path.replaceAll('/', sep));
}

/**
 * Opens a path for reading, then proves that the handle is what the path names without links. Checking
 * first and opening afterwards would let another process swap a folder for a link in between.
 */
export function openWithoutLinks(path: string, kind: EntryKind): Handle {
  // Without O_NONBLOCK, opening a FIFO waits for a writer.
  const flags =
    constants.O_RDONLY | constants.O_NONBLOCK | (kind === 'directory' ? constants.O_DIRECTORY : 0);
  if (process.platform === 'darwin') return { descriptor: openSync(path, flags | O_NOFOLLOW_ANY), path };

  const descriptor = openSync(path, flags | constants.O_NOFOLLOW | constants.O_NOCTTY);
  try {
    if (process.platform !== 'linux') {
      if (namesSameFile(descriptor, path)) return { descriptor, path };
    } else {
      const held = `/proc/self/fd/${descriptor}`;
      const actual = readlinkSync(held);
      if (actual === path) return { descriptor, path: held };
      if (actual === `${path} (deleted)`) throw systemError('ESTALE', 'replaced while being opened');
    }
    throw systemError('ELOOP', 'reached through a link');
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
}

/** Windows cannot name a handle from Node, so file IDs are compared. docs/security.md has the race left. */
function namesSameFile(descriptor: number, path: string): boolean {
  if (realpathSync.native(path).toLowerCase() !== path.toLowerCase()) return false;
  const opened = fstatSync(descriptor, { bigint: true });
  const named = lstatSync(path, { bigint: true });
  return opened.ino === named.ino && !named.isSymbolicLink();
}

function systemError(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}
