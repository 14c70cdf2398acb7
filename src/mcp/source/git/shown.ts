import { compileExclusions, type ExcludeList } from '../../files/exclusions.ts';
import { splitPath } from '../../files/folders.ts';
import { diskPath } from '../../files/handle.ts';
import { foreignMarks, hasDumpHeader } from '../../files/not-source.ts';
import { pace } from '../../pace.ts';
import { fold } from '../../paths.ts';
import { markerLine } from '../../projects/layouts/detect.ts';
import { rootRegistry, stewardFolder } from '../../projects/layouts/layout.ts';
import { statIfThere } from '../../storage/signature.ts';
import type { Scene } from '../scene.ts';
import { Blobs } from './blobs.ts';
import type { Change } from './changes.ts';
import type { Repository } from './repository.ts';

const closingNames = new Set([...foreignMarks, stewardFolder].map(fold));

/** Whether git's word on a path may be passed on: it is a file that the view shows, or would if it were there. */
export function isShown({ project, view }: Scene, path: string): boolean {
  if (!view.shows(path, 'file')) return false;
  const stats = statIfThere(diskPath(project.root, path));
  // A name that is not UTF-8 arrives damaged, and then no rule can be matched against it.
  if (!stats) return !path.includes('\uFFFD');
  return stats.isDirectory() || (stats.isFile() && stats.nlink <= 1);
}

/** The paths that a client may be told of, out of all that git names. */
export async function shownAmong(repository: Repository, changes: Change[]): Promise<Set<string>> {
  const shown = new Set<string>();
  for (const [at, { path }] of changes.entries()) {
    if (isShown(repository.scene, path)) shown.add(path);
    if (at % 200 === 0) await pace();
  }
  for (const path of await hiddenUntilDeleted(repository, changes)) shown.delete(path);
  return shown;
}

/** Deleting a file's own header, or the file beside it that hid it, must not bring its name to light. */
async function hiddenUntilDeleted(repository: Repository, changes: Change[]): Promise<Set<string>> {
  const deleted = changes.filter(({ after }) => after === null);
  const telling = deleted.flatMap(({ path, before }) => {
    const { folder, name } = splitPath(fold(path));
    const tells = name === '.gitignore' || name === rootRegistry || name.endsWith('.sql');
    return tells && before?.id ? { path, folder, name, id: before.id } : [];
  });
  const blobs = new Blobs(
    repository,
    telling.map(({ id }) => id),
  );
  const hidden = new Set<string>();
  const closed = new Set(deleted.flatMap(({ path }) => folderClosedBy(fold(path)) ?? []));
  const lists: ExcludeList[] = [];
  for (const { path, folder, name, id } of telling) {
    const bytes = await blobs.read(id);
    if (name === '.gitignore') {
      lists.push({ patterns: (bytes?.toString() ?? '*').split(/\r?\n/), below: folder || undefined });
    } else if (name === rootRegistry) {
      if (folder !== '' && (!bytes || bytes.toString().match(markerLine))) closed.add(folder);
    } else if (mayBeHiddenDump(repository.scene, path, bytes)) hidden.add(path);
  }
  const wasHidden = compileExclusions([
    ...lists,
    ...[...closed].map((below) => ({ patterns: ['*'], below })),
  ]);
  for (const { path } of deleted) if (wasHidden(fold(path), 'file')) hidden.add(path);
  return hidden;
}

/** Whether a stored version, null if it cannot be read, would be hidden as data if it were checked out. */
export function mayBeHiddenDump({ project }: Scene, path: string, bytes: Buffer | null): boolean {
  const folded = fold(path);
  return (
    folded.endsWith('.sql') && (!bytes || hasDumpHeader(bytes)) && !project.sharing.takesBack(folded, 'file')
  );
}

function folderClosedBy(path: string): string | null {
  const names = path.split('/');
  const at = names.findIndex((name, depth) => depth > 0 && closingNames.has(name));
  return at < 0 ? null : names.slice(0, at).join('/');
}
