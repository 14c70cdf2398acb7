import { access, constants, stat } from 'node:fs/promises';
import { join } from 'node:path';

/** The first of `names` that is in any of `folders`. On Windows only `.exe` runs without a shell. */
export async function findExecutable(names: string[], folders: string[]): Promise<string | undefined> {
  const suffix = process.platform === 'win32' ? '.exe' : '';
  for (const path of names.flatMap((name) => folders.map((folder) => join(folder, name + suffix)))) {
    if (await isExecutable(path)) return path;
  }
  return undefined;
}

async function isExecutable(path: string): Promise<boolean> {
  try {
    await access(path, constants.X_OK);
    return (await stat(path)).isFile();
  } catch {
    return false;
  }
}
