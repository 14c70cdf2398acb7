import type { Stats } from 'node:fs';
import { StewardError } from '../errors.ts';
import { pace } from '../pace.ts';
import {
  type DiskEntry,
  namesInside,
  notShared,
  readInside,
  statInside,
  storedSpelling,
  typedNamesInside,
} from './disk.ts';
import type { EntryKind } from './handle.ts';
import { maskFile } from './mask-file.ts';
import { childPath, nameProblem, parseProjectPath } from './project-path.ts';
import { SourceRules } from './source-rules.ts';
import { isVisible, type Level, type Sharing } from './visibility.ts';

/** A whole file as clients get it. */
export interface SharedFile {
  path: string;
  /** Masked. */
  bytes: Buffer;
  masked: boolean;
  stats: Stats;
}

export interface SizedFile {
  path: string;
  size: number;
}

interface Narrowing {
  /** How many levels of subfolders to enter. */
  depth?: number;
  /** Other files are passed over without a look. */
  isWanted?: (path: string) => boolean;
}

const namesPerStep = 500;
/** Matching `**` rules against a path of thousands of folders would take many seconds. */
const tooDeep = /^(?:[^/]*\/){65}/;

export function byPath(a: { path: string }, b: { path: string }): number {
  return a.path < b.path ? -1 : 1;
}

/** A project's disk as one call sees it. Tools, search and the owner's preview all look through this. */
export class ProjectView {
  readonly level: Level;
  readonly #sharing: Sharing;
  #source: SourceRules | undefined;

  /** `granted` is the most that the caller may see; the project's own level may be lower. */
  constructor(sharing: Sharing, granted: Level) {
    this.#sharing = sharing;
    this.level = granted === 'source' ? sharing.level : 'governance';
  }

  /** Whether a path that another program proposes is shared by name. It says nothing of what is there. */
  shows(path: string, kind: EntryKind): boolean {
    return (
      path.split('/').every((name) => name !== '' && name !== '.' && !nameProblem(name)) &&
      this.#isVisible(path, kind)
    );
  }

  read(requested: string): SharedFile {
    const path = parseProjectPath(requested);
    const { bytes, stats } = readInside(this.#sharing.root, this.#locate(path, 'file'));
    return { path, masked: maskFile(bytes), bytes, stats };
  }

  /** One level, sorted by path. A folder with nothing visible in it is not there at all. */
  async list(requested: string): Promise<DiskEntry[]> {
    const folder = this.#locate(parseProjectPath(requested), 'directory');
    const entries: DiskEntry[] = [];
    for (const entry of await this.#entriesOf(folder)) {
      // A folder's own time and size would tell of the hidden files in it.
      const shown = entry.kind === 'file' ? entry : await this.#firstFileIn(entry.path);
      if (shown) entries.push({ ...entry, stats: shown.stats });
    }
    if (entries.length === 0 && folder !== '') throw notShared();
    return entries.sort(byPath);
  }

  /** Each visible folder from `folder` down, with its entries. `entering` runs before one is listed. */
  async *walk(
    folder: string,
    entering?: (folder: string) => void,
    { depth = Number.POSITIVE_INFINITY, isWanted }: Narrowing = {},
  ): AsyncGenerator<DiskEntry[]> {
    entering?.(folder);
    const entries = await this.#entriesOf(folder, isWanted).catch((error: unknown) => {
      // One folder that vanished or is closed to us hides only itself.
      if (error instanceof StewardError) return [];
      throw error;
    });
    yield entries;
    if (depth === 0) return;
    for (const { kind, path } of entries)
      if (kind === 'directory') yield* this.walk(path, entering, { depth: depth - 1, isWanted });
  }

  /** Every file below a folder, sorted. */
  async files(requested: string, isWanted?: Narrowing['isWanted']): Promise<SizedFile[]> {
    const folder = this.#locate(parseProjectPath(requested), 'directory');
    const files: SizedFile[] = [];
    for await (const entries of this.walk(folder, undefined, { isWanted })) {
      for (const { kind, path, stats } of entries)
        if (kind === 'file') files.push({ path, size: stats.size });
      await pace();
    }
    if (files.length === 0 && folder !== '' && !(await this.#firstFileIn(folder))) throw notShared();
    return files.sort(byPath);
  }

  /** The newest file of the first folder that has any. */
  async #firstFileIn(folder: string): Promise<DiskEntry | undefined> {
    for await (const entries of this.walk(folder)) {
      const files = entries.filter(({ kind }) => kind === 'file');
      if (files.length > 0) return files.reduce((a, b) => (b.stats.mtimeMs > a.stats.mtimeMs ? b : a));
      if (this.level === 'source') await pace();
    }
    return undefined;
  }

  /** Some rules look at the disk, where they find nothing unless a path is spelt as it is stored. */
  #locate(path: string, kind: EntryKind): string {
    if (!this.#isVisible(path, kind)) throw notShared();
    const stored = storedSpelling(this.#sharing.root, path);
    if (stored !== path && !this.#isVisible(stored, kind)) throw notShared();
    return stored;
  }

  #isVisible(path: string, kind: EntryKind): boolean {
    if (path.length > 128 && tooDeep.test(path)) return false;
    if (this.#source?.shows(path, kind) || isVisible(this.#sharing, path, kind)) return true;
    if (this.level === 'governance' || this.#source) return false;
    // Made late, so that reading a decision costs the same at either level.
    this.#source = new SourceRules(this.#sharing);
    return this.#source.shows(path, kind);
  }

  async #entriesOf(folder: string, isWanted?: Narrowing['isWanted']): Promise<DiskEntry[]> {
    const sharing = this.#sharing;
    if (!this.#isVisible(folder, 'directory')) throw notShared();
    const names = isWanted
      ? typedNamesInside(sharing.root, folder)
          .filter((entry) => entry.isDirectory() || isWanted(childPath(folder, entry.name)))
          .map(({ name }) => name)
      : namesInside(sharing.root, folder);
    const entries: DiskEntry[] = [];
    for (let start = 0; start < names.length; start += namesPerStep) {
      if (start > 0) await pace();
      const found = statInside(sharing.root, folder, names.slice(start, start + namesPerStep));
      entries.push(...found.filter(({ path, kind }) => this.#isVisible(path, kind)));
    }
    return entries;
  }
}
