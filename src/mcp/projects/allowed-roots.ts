import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { statIfThere } from '../storage/signature.ts';

/** A repository is itself; another folder is the repositories directly in it, or itself if it has none. */
export function repositoriesAt(folder: string): string[] {
  const isRepository = (path: string): boolean => statIfThere(join(path, '.git')) !== undefined;
  if (isRepository(folder)) return [folder];
  try {
    const children = readdirSync(folder, { withFileTypes: true }).filter((child) => child.isDirectory());
    const repositories = children.map(({ name }) => join(folder, name)).filter(isRepository);
    return repositories.length > 0 ? repositories.sort() : [folder];
  } catch {
    // It stays in the list, where the owner is told what is wrong with it.
    return [folder];
  }
}
