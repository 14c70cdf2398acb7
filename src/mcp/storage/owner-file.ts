import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, StewardError, systemCode } from '../errors.ts';
import { decodeText } from '../text.ts';

const maxOwnerFileBytes = 1024 * 1024;

/** The text of a settings or projects file, or null if there is none. */
export function readOwnerFile(file: string): string | null {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new StewardError('invalid_settings', `${file} must be a regular file.`);
    if (stats.size > maxOwnerFileBytes) throw new StewardError('too_large', `${file} is larger than 1 MiB.`);
    return decodeText(readFileSync(file), file);
  } catch (error) {
    if (error instanceof StewardError) throw error;
    if (systemCode(error) === 'ENOENT') return null;
    throw new StewardError('unavailable', `${file} cannot be read: ${messageOf(error)}`);
  }
}

/** Replaces a file that only the owner may read. Readers see the old text or the new, whole. */
export function writeOwnerFile(file: string, content: string | Uint8Array): void {
  const temporary = `${file}.${randomUUID()}.tmp`;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(temporary, content, { mode: 0o600, flag: 'wx', flush: true });
    renameSync(temporary, file);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw new StewardError('unavailable', `${file} cannot be written and is unchanged: ${messageOf(error)}`);
  }
}
