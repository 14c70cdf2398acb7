import { fold } from '../paths.ts';
import { EncryptedFiles } from './encrypted-files.ts';
import { GitIgnores } from './git-ignores.ts';
import { diskPath, type EntryKind } from './handle.ts';
import { isNeverShared } from './never-shared.ts';
import { isDataFile, isForeignFolder, isGenerated } from './not-source.ts';
import { childPath } from './project-path.ts';
import type { Sharing } from './visibility.ts';

interface OpenFolder {
  folded: string;
  ignores: GitIgnores;
  encrypted: EncryptedFiles;
}

/** What the source level adds. It looks at each folder once, so one instance serves one call. */
export class SourceRules {
  readonly #sharing: Sharing;
  readonly #closed: ReadonlySet<string>;
  readonly #roleFolders: ReadonlySet<string>;
  /** Null for a hidden folder. */
  readonly #folders = new Map<string, OpenFolder | null>();

  constructor(sharing: Sharing) {
    const { root, withheld, discussionFolders, indexedOnly, nestedProjects } = sharing;
    this.#sharing = sharing;
    this.#closed = new Set([...withheld, ...discussionFolders, ...indexedOnly, ...nestedProjects]);
    this.#roleFolders = new Set(sharing.roleFolders());
    const ignores = this.#roleFolders.has('') ? null : GitIgnores.at(root);
    this.#folders.set('', ignores && { folded: '', ignores, encrypted: EncryptedFiles.at(root) });
  }

  shows(path: string, kind: EntryKind): boolean {
    if (kind === 'directory') return this.#folder(path) !== null;
    const [folder, name] = split(path);
    const parent = this.#folder(folder);
    return parent !== null && !this.#hides(parent, name, path, 'file');
  }

  #folder(path: string): OpenFolder | null {
    let folder = this.#folders.get(path);
    if (folder !== undefined) return folder;
    const [above, name] = split(path);
    const parent = this.#folder(above);
    const onDisk = diskPath(this.#sharing.root, path);
    folder =
      parent === null || this.#hides(parent, name, path, 'directory')
        ? null
        : {
            folded: childPath(parent.folded, fold(name)),
            ignores: parent.ignores.inside(name, onDisk),
            encrypted: parent.encrypted.inside(name, onDisk),
          };
    this.#folders.set(path, folder);
    return folder;
  }

  #hides(parent: OpenFolder, storedName: string, storedPath: string, kind: EntryKind): boolean {
    const { root, excludes, takesBack, isManagedFolder } = this.#sharing;
    const name = fold(storedName);
    const path = childPath(parent.folded, name);
    if (isNeverShared(name) || isGenerated(name, path) || this.#closed.has(path)) return true;
    if (excludes(path, kind) || parent.ignores.hides(storedName, kind)) return true;
    if (kind === 'file' && parent.encrypted.has(storedName)) return true;

    const onDisk = diskPath(root, storedPath);
    if (kind === 'directory' && (isForeignFolder(name, onDisk) || isManagedFolder(onDisk))) return true;
    const isData = this.#roleFolders.has(path) || (kind === 'file' && isDataFile(name, path, onDisk));
    return isData && !takesBack(path, kind);
  }
}

function split(path: string): [folder: string, name: string] {
  const slash = path.lastIndexOf('/');
  return [path.slice(0, Math.max(slash, 0)), path.slice(slash + 1)];
}
