import { lstatSync, type Stats } from 'node:fs';
import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { systemCode } from '../errors.ts';
import { withFolder } from '../files/disk.ts';
import { pathWithin, realPath } from '../paths.ts';
import type { Problem } from './problem.ts';

/** The folder at a root's real path, or why there is none. */
export function statRoot(root: string): Stats | Problem {
  try {
    const stats = lstatSync(root);
    return stats.isDirectory() ? stats : { code: 'not_a_folder', message: 'This is not a folder.' };
  } catch (error) {
    return problemOf(error);
  }
}

/** Why a folder can never be a project, or null if it can. */
export function refusalOf(root: string): Problem | null {
  if (dirname(root) === root || pathWithin(realPath(homedir()), root) === '') {
    return {
      code: 'too_broad',
      message: 'A whole disk or home folder cannot be a project. Choose a folder inside it.',
    };
  }
  try {
    withFolder(root, '', () => {});
    return null;
  } catch (error) {
    if (error instanceof Error && error.cause) return problemOf(error.cause);
    return {
      code: 'unverifiable',
      message:
        'This disk does not let Steward confirm which file it has opened. Move the project to a local disk.',
    };
  }
}

function problemOf(error: unknown): Problem {
  const code = systemCode(error);
  if (code !== 'EACCES' && code !== 'EPERM') {
    return {
      code: 'missing',
      message: 'The folder is not there. Reconnect its disk, or point to where it has moved.',
    };
  }
  const remedy =
    process.platform === 'darwin'
      ? 'Allow it in System Settings > Privacy & Security > Files and Folders.'
      : 'Give your account permission to read it.';
  return { code: 'no_permission', message: `Steward may not open this folder. ${remedy}` };
}
