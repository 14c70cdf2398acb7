import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pace } from '../pace.ts';
import { maxProjects } from '../projects/entry.ts';
import { detectLayout } from '../projects/layouts/detect.ts';
import { plainLayout } from '../projects/layouts/plain.ts';
import { refusalOf } from '../projects/root-folder.ts';
import { statIfThere } from '../storage/signature.ts';

export interface ChildFolder {
  path: string;
  name: string;
  /** What shows that it is a project, if anything does. */
  sign: 'managed' | 'records' | 'repository' | null;
}

function signOf(folder: string): ChildFolder['sign'] {
  const has = (path: string): boolean => statIfThere(join(folder, path)) !== undefined;
  if (detectLayout(folder) !== plainLayout) return 'managed';
  if ([...plainLayout.recordFolders, ...plainLayout.noteFolders].some(has)) return 'records';
  return has('.git') ? 'repository' : null;
}

/** The direct children of a folder that holds several projects, for the owner to choose from. Else none. */
export async function childFolders(root: string): Promise<ChildFolder[]> {
  if (refusalOf(root) || statIfThere(join(root, '.git')) || signOf(root) === 'managed') return [];
  const names = (await readdir(root, { withFileTypes: true }))
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.') && entry.name !== 'node_modules')
    .map(({ name }) => name)
    .sort(new Intl.Collator(undefined, { numeric: true }).compare);
  const children: ChildFolder[] = [];
  for (const name of names) {
    await pace();
    children.push({ path: join(root, name), name: name.normalize(), sign: signOf(join(root, name)) });
  }
  const projects = children.filter(({ sign }) => sign);
  if (projects.length < 2) return [];
  return [...projects, ...children.filter(({ sign }) => !sign)].slice(0, maxProjects);
}
