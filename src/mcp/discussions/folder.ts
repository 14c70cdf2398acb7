import { readdirSync, type Stats } from 'node:fs';
import { StewardError } from '../errors.ts';
import { withFolder } from '../files/disk.ts';
import { entryAt, folderAt } from '../files/folders.ts';
import { currentBytes } from '../files/replace.ts';
import { isDenied } from '../files/visibility.ts';
import { excluded } from '../files/write-errors.ts';
import type { Project } from '../projects/project.ts';
import { isSameFile, isSettled } from '../storage/signature.ts';
import { decodeText } from '../text.ts';
import { type DiscussionIndex, emptyIndex, parseIndex, renderIndex } from './index-format.ts';
import { indexName, parseName } from './names.ts';

/** A file that has a document's name, whatever it turns out to be. */
export interface Named {
  /** As the disk spells it. */
  name: string;
  /** The name in NFC. */
  key: string;
  number: number;
  topic: string;
}

export interface Listing {
  /** By name as the disk spells it, in order of number. */
  files: ReadonlyMap<string, Named>;
  byNumber: ReadonlyMap<number, readonly Named[]>;
}

export interface IndexFile {
  index: DiscussionIndex;
  /** Null if there is no file. */
  bytes: Buffer | null;
  /** False for someone's own file, an odd one or an excluded one, which is neither read nor replaced. */
  isOurs: boolean;
  /** Why it cannot be read. */
  flaw?: string;
}

interface Seen<Value> {
  /** Undefined where a further change might not show in them. */
  stats: Stats | undefined;
  value: Value;
}

const maxIndexBytes = 64 * 1024 * 1024;
const folders = new WeakMap<Project, DiscussionFolder>();

export function folderOf(project: Project): DiscussionFolder {
  const folder = folders.get(project) ?? new DiscussionFolder(project);
  folders.set(project, folder);
  return folder;
}

/** Whether the project's layout has a discussion folder, and its owner has not excluded that. */
export function holdsDiscussions({ layout, sharing }: Project): boolean {
  return layout.discussions !== null && !isDenied(sharing, layout.discussions, 'directory');
}

/** One project's discussion folder. Its names and its index are read again only when they have changed. */
export class DiscussionFolder {
  readonly project: Project;
  readonly path: string;
  #listing: Seen<Listing> | undefined;
  #index: Seen<IndexFile> | undefined;

  constructor(project: Project) {
    const { discussions } = project.layout;
    if (discussions === null) {
      throw new StewardError(
        'not_allowed',
        "This project's layout has no discussion folder; its owner can move it to a layout that has one.",
      );
    }
    if (!holdsDiscussions(project)) throw excluded(discussions);
    this.project = project;
    this.path = discussions;
  }

  pathOf(name: string): string {
    return `${this.path}/${name}`;
  }

  isShared(name: string): boolean {
    return !isDenied(this.project.sharing, this.pathOf(name), 'file');
  }

  /** Some disks leave a folder's times alone when a file comes or goes, so a write or a miss asks `anew`. */
  listing(anew = false): Listing {
    const { root } = this.project;
    const stats = folderAt(root, this.path);
    const last = this.#listing;
    if (!anew && stats && last && isSameFile(last.stats, stats)) return last.value;
    // No client's path is ever opened here, so a name may hold what a path may not, such as a colon.
    const names = (): string[] => (stats ? withFolder(root, this.path, (held) => readdirSync(held)) : []);
    this.#listing = seen(stats, () => listingOf(names(), last?.value));
    return this.#listing.value;
  }

  indexFile(): IndexFile {
    const stats = entryAt(this.project.root, this.pathOf(indexName));
    if (stats && this.#index && isSameFile(this.#index.stats, stats)) return this.#index.value;
    this.#index = seen(stats, () => this.#readIndex());
    return this.#index.value;
  }

  /** The bytes of a new index. Once they are on disk, they need no parsing. */
  render(index: DiscussionIndex): Buffer {
    const bytes = Buffer.from(renderIndex(index));
    this.#index = { stats: undefined, value: { index, bytes, isOurs: true } };
    return bytes;
  }

  #readIndex(): IndexFile {
    const path = this.pathOf(indexName);
    try {
      const bytes = currentBytes(this.project.sharing, path, maxIndexBytes);
      if (!bytes) return { index: emptyIndex, bytes, isOurs: true };
      const last = this.#index?.value;
      if (last?.bytes?.equals(bytes)) return last;
      const index = parseIndex(decodeText(bytes, path));
      return { index: index ?? emptyIndex, bytes, isOurs: index !== null };
    } catch (error) {
      if (!(error instanceof StewardError)) throw error;
      return { index: emptyIndex, bytes: null, isOurs: false, flaw: error.message };
    }
  }
}

export function namedFile(name: string): Named | null {
  const parsed = parseName(name);
  return parsed && { name, key: name.normalize(), ...parsed };
}

/** What changed a moment ago may change again unseen, so it is trusted only for the step under way. */
function seen<Value>(stats: Stats | undefined, read: () => Value): Seen<Value> {
  const isLasting = isSettled(stats);
  const result = { stats, value: read() };
  if (!isLasting) queueMicrotask(() => Object.assign(result, { stats: undefined }));
  return result;
}

function listingOf(names: string[], earlier: Listing | undefined): Listing {
  const files = new Map<string, Named>();
  const byNumber = new Map<number, Named[]>();
  for (const name of names.sort()) {
    const file = earlier?.files.get(name) ?? namedFile(name);
    if (!file) continue;
    files.set(name, file);
    const twins = byNumber.get(file.number);
    if (twins) twins.push(file);
    else byNumber.set(file.number, [file]);
  }
  return { files, byNumber };
}
