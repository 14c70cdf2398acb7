import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, StewardError } from '../errors.ts';

/** Creates the state folder and closes it to every other account, or says why it cannot. */
export function secureStateFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (process.platform === 'win32') keepToOwnerOnWindows(folder);
    else keepToOwner(folder);
  } catch (error) {
    throw new StewardError(
      'unavailable',
      `The state folder ${folder} cannot be made private (${messageOf(error)}). Set OPPEN_STATE_DIR to a folder of yours on a local disk.`,
    );
  }
}

function keepToOwner(folder: string): void {
  const isOpen = (): boolean => (statSync(folder).mode & 0o077) !== 0;
  if (isOpen()) chmodSync(folder, 0o700);
  if (isOpen()) throw new Error('its disk ignores permissions');
}

function keepToOwnerOnWindows(folder: string): void {
  const run = (program: string, args: string[]): string =>
    execFileSync(join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', program), args, {
      encoding: 'utf8',
      windowsHide: true,
    });
  // Account names are translated and ambiguous; the security identifier is neither.
  const account = /S-1-[\d-]+/.exec(run('whoami.exe', ['/user', '/fo', 'csv', '/nh']));
  if (!account) throw new Error('the account is unknown');
  run('icacls.exe', [folder, '/reset']);
  run('icacls.exe', [folder, '/inheritance:r', '/grant:r', `*${account[0]}:(OI)(CI)F`]);
}
