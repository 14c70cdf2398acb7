import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StewardError, systemCode } from '../errors.ts';
import { readOwnerFile } from '../storage/owner-file.ts';

export function ownerPasswordFile(stateFolder: string): string {
  return join(stateFolder, 'owner-access.txt');
}

/** The password that approves a sign-in. It is made on first use and then kept. */
export function ownerPassword(stateFolder: string): string {
  const file = ownerPasswordFile(stateFolder);
  try {
    writeFileSync(file, `${randomBytes(24).toString('base64url')}\n`, {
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
