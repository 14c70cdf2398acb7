import { StewardError } from '../errors.ts';

export const maxPathLength = 4096;

const windowsDevice = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)/i;
// `SECRET~1.TXT` opens the long name, and a last dot or space is dropped: both would pass a deny rule.
const windowsAlias = /~\d+(\.[^.]{0,3})?$|[. ]$/;

/** Why this cannot be a name in a project path, or null if it can. */
export function nameProblem(name: string, platform: NodeJS.Platform = process.platform): string | null {
  if (name === '..') return 'must not contain ".."';
  if (/[\0\\:]/.test(name)) return 'must use "/" between folders, with no backslash, colon or NUL';
  if (!name.isWellFormed()) return 'must be valid Unicode';
  if (platform === 'win32' && (windowsDevice.test(name) || windowsAlias.test(name))) {
    return 'must not be a device name or a short name, or end in a dot or a space';
  }
  return null;
}

/** A caller's path in its one plain form, with '' for the project's own folder. */
export function parseProjectPath(path: string, platform: NodeJS.Platform = process.platform): string {
  if (path.length > maxPathLength) refuse(`must be at most ${maxPathLength} characters`);
  if (path.startsWith('/')) refuse('must be relative to the project');
  const names = path.split('/').filter((name) => name !== '' && name !== '.');
  for (const name of names) {
    const problem = nameProblem(name, platform);
    if (problem) refuse(problem);
  }
  return names.join('/');
}

export function childPath(folder: string, name: string): string {
  return folder === '' ? name : `${folder}/${name}`;
}

export function isAtOrBelow(folder: string, path: string): boolean {
  return (
    folder === '' ||
    (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/'))
  );
}

function refuse(problem: string): never {
  throw new StewardError('invalid_input', `The path ${problem}.`);
}
