import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StewardError, systemCode } from '../errors.ts';
import { durably } from '../storage/database.ts';
import { readOwnerFile, writeOwnerFile } from '../storage/owner-file.ts';
import type { Database } from '../storage/sqlite.ts';
import type { Grants } from './grants.ts';

export function ownerPasswordFile(stateFolder: string): string {
  return join(stateFolder, 'owner-access.txt');
}

/** The password that approves a sign-in. It is made on first use and then kept. */
export function ownerPassword(stateFolder: string): string {
  const file = ownerPasswordFile(stateFolder);
  try {
    writeFileSync(file, newPasswordLine(), {
      flag: 'wx',
      mode: 0o600,
      flush: true,
    });
  } catch (error) {
    if (systemCode(error) !== 'EEXIST') throw error;
  }
  const password = readOwnerFile(file)?.trim();
  if (!password)
    throw new StewardError('invalid_settings', `${file} is empty. Delete it to get a new password.`);
  return password;
}

/** Replaces the password and revokes every grant. Returns how many there were. */
export function rotateOwnerPassword(stateFolder: string, database: Database, grants: Grants): number {
  // A consent checks the password under the same lock, so none can slip between the two steps.
  return durably(database, () => {
    const revoked = grants.revokeAll();
    writeOwnerFile(ownerPasswordFile(stateFolder), newPasswordLine());
    return revoked;
  });
}

function newPasswordLine(): string {
  return `${randomBytes(24).toString('base64url')}\n`;
}
