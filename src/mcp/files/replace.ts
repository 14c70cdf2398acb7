import { closeSync, fchmodSync, fsyncSync, openSync, renameSync, unlinkSync, writeFileSync } from 'node:fs';
import { sep } from 'node:path';
import { StewardError } from '../errors.ts';
import { statIfThere } from '../storage/signature.ts';
import { maxFileBytes, readInside, withFolder } from './disk.ts';
import { entryAt, flushFolder, splitPath, withMadeFolder } from './folders.ts';
import { isDenied, type Sharing } from './visibility.ts';
import { excluded, notOrdinary, writing } from './write-errors.ts';

/** One file's whole text as it was found, and as it should become. Neither is masked. */
export interface Replacement {
  path: string;
  /** Null for a file that must not exist yet. */
  before: Buffer | null;
  after: Buffer;
}

/** A file, and perhaps a second in the same folder that changes with it. */
export type Replacements = readonly [Replacement] | readonly [Replacement, Replacement];

/** The unmasked bytes that a write to this path would replace, or null if the name is free. */
export function currentBytes(sharing: Sharing, path: string, maxBytes?: number): Buffer | null {
  if (isDenied(sharing, path, 'file')) throw excluded(path);
  const stats = entryAt(sharing.root, path);
  if (!stats) return null;
  if (!stats.isFile() || stats.nlink > 1) throw notOrdinary(path, 'file');
  return readInside(sharing.root, path, maxBytes).bytes;
}

export function isSameText(a: Buffer | null, b: Buffer | null): boolean {
  return a && b ? a.equals(b) : a === b;
}

/**
 * Replaces each file atomically and durably. Both are on disk in full before the first takes its place,
 * so a disk that fills up changes neither. `token` names the temporary files.
 */
export function replaceFiles(sharing: Sharing, files: Replacements, token: string): void {
  const [{ path: first }] = files;
  const { folder } = splitPath(first);
  for (const { path } of files) if (isDenied(sharing, path, 'file')) throw excluded(path);
  withMadeFolder(sharing.root, folder, () =>
    withFolder(sharing.root, folder, (held) => {
      const moves = files.map((file, at) => ({
        ...file,
        from: temporaryPath(held, token, at),
        to: held + sep + splitPath(file.path).name,
      }));
      try {
        for (const { path, from, to, after } of moves) writing(path, () => stage(from, to, after));
        // An editor takes no lock of ours, so this look comes as late as it can.
        for (const file of files) confirmUnchanged(sharing, file);
        for (const { path, from, to } of moves) writing(path, () => renameSync(from, to));
        writing(first, () => flushFolder(held));
      } catch (error) {
        removeTemporaries(held, token);
        throw error;
      }
    }),
  );
}

/** Removes what an interrupted `replaceFiles` with this token left beside a file. */
export function clearUpAfter(root: string, path: string, token: string): void {
  const { folder } = splitPath(path);
  if (folder === '' || entryAt(root, folder))
    withFolder(root, folder, (held) => removeTemporaries(held, token));
}

function temporaryPath(held: string, token: string, at: number): string {
  return `${held}${sep}.steward-${token}-${at}.tmp`;
}

function stage(temporary: string, target: string, bytes: Buffer): void {
  const mode = statIfThere(target)?.mode;
  // A rename needs no permission on the file itself, and would pass over the owner's protection.
  if (mode !== undefined && (mode & 0o222) === 0) throw Object.assign(new Error(), { code: 'EACCES' });
  const descriptor = openSync(temporary, 'wx', mode === undefined ? 0o666 : mode & 0o777);
  try {
    if (mode !== undefined) keepMode(descriptor, mode);
    writeFileSync(descriptor, bytes);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function keepMode(descriptor: number, mode: number): void {
  try {
    fchmodSync(descriptor, mode & 0o777);
  } catch {
    // FAT and some network disks have no permissions to keep.
  }
}

function confirmUnchanged(sharing: Sharing, { path, before }: Replacement): void {
  // A full index is larger than any file that is otherwise read.
  if (isSameText(currentBytes(sharing, path, maxFileBytes + (before?.length ?? 0)), before)) return;
  throw new StewardError('conflict', `Another program has just changed ${path}; read it again and retry.`);
}

function removeTemporaries(held: string, token: string): void {
  for (const at of [0, 1]) {
    try {
      unlinkSync(temporaryPath(held, token, at));
    } catch {
      // It was never made, or is in place already.
    }
  }
}
