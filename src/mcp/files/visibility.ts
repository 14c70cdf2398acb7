import { fold } from '../paths.ts';
import type { Excludes } from './exclusions.ts';
import type { EntryKind } from './handle.ts';
import { isNeverShared } from './never-shared.ts';
import { isAtOrBelow } from './project-path.ts';

export type Level = 'governance' | 'source';

/** What a project's layout and entry share. Paths are project-relative and in NFC. */
export interface Sharing {
  root: string;
  level: Level;
  /** Single documents: the registry and the indexes. */
  files: readonly string[];
  /** For each folder of entries, the names that its index lists. */
  indexed: ReadonlyMap<string, ReadonlySet<string>>;
  /** Folded paths of Memory and Attention, where nothing but those documents is shared at any level. */
  indexedOnly: readonly string[];
  /** Folders whose `.md` files are shared, subfolders included. */
  recordFolders: readonly string[];
  /** Folded paths that only the discussion tools may reach. */
  discussionFolders: readonly string[];
  /** Folded paths hidden at every level: the state folder, the projects file and excluded roots. */
  withheld: readonly string[];
  /** Folded paths of the registered projects inside this one. */
  nestedProjects: readonly string[];
  excludes: Excludes;
  /** Whether a `!` in the entry's own `exclude` names this path. */
  takesBack: Excludes;
  /** Folded paths of a managed project's data and results, as its registry now has them. */
  roleFolders(): readonly string[];
  /** Whether a folder on disk is a managed project, registered or not. */
  isManagedFolder(diskFolder: string): boolean;
}

/** Whether a path is hidden at every level and from every tool. */
export function isDenied(sharing: Sharing, path: string, kind: EntryKind): boolean {
  if (path === '') return false;
  const folded = fold(path);
  return (
    folded.split('/').some(isNeverShared) ||
    sharing.withheld.some((withheld) => isAtOrBelow(withheld, folded)) ||
    sharing.excludes(folded, kind)
  );
}

/** Whether the governance level shows this parsed path. A visible folder may still turn out to hold nothing. */
export function isVisible(sharing: Sharing, path: string, kind: EntryKind): boolean {
  const name = path.normalize();
  const isShared =
    isManaged(sharing, name, kind) || (isRecord(sharing, name, kind) && !isReserved(sharing, path));
  return isShared && !isDenied(sharing, path, kind);
}

/** The registry, an index, an indexed entry, or a folder on the way to one. */
function isManaged({ files, indexed }: Sharing, path: string, kind: EntryKind): boolean {
  if (kind === 'directory') {
    return path === '' || indexed.has(path) || files.some((file) => file.startsWith(`${path}/`));
  }
  const slash = path.lastIndexOf('/');
  return indexed.get(path.slice(0, slash))?.has(path.slice(slash + 1)) ?? files.includes(path);
}

function isRecord({ recordFolders }: Sharing, path: string, kind: EntryKind): boolean {
  return kind === 'file'
    ? /\.md$/i.test(path) && recordFolders.some((folder) => isAtOrBelow(folder, path))
    : recordFolders.some((folder) => isAtOrBelow(folder, path) || isAtOrBelow(path, folder));
}

/** Discussions and unindexed entries, which no `records` folder and no level opens up. */
function isReserved({ discussionFolders, indexedOnly }: Sharing, path: string): boolean {
  const folded = fold(path);
  return [...discussionFolders, ...indexedOnly].some((folder) => isAtOrBelow(folder, folded));
}
