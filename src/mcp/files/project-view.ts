import type { Stats } from 'node:fs';
import { StewardError } from '../errors.ts';
import { pace } from '../pace.ts';
import { type DiskEntry, namesInside, notShared, readInside, statInside } from './disk.ts';
import { maskBytes } from './masking.ts';
import { parseProjectPath } from './project-path.ts';
import { isVisible, type Level, type Sharing } from './visibility.ts';

/** A whole file as clients get it. */
export interface SharedFile {
  path: string;
  /** Masked. */
  bytes: Buffer;
  masked: boolean;
  stats: Stats;
}

const namesPerStep = 500;

/** A project's disk as one caller sees it. Tools, search and the owner's preview all look through this. */
export class ProjectView {
  readonly level: Level;
  readonly #sharing: Sharing;

  /** `granted` is the most that the caller may see; the project's own level may be lower. */
  constructor(sharing: Sharing, granted: Level) {
    this.#sharing = sharing;
    this.level = granted === 'source' ? sharing.level : 'governance';
  }

  read(requested: string): SharedFile {
    const path = parseProjectPath(requested);
    if (!isVisible(this.#sharing, path, 'file')) throw notShared();
    const { bytes, stats } = readInside(this.#sharing.root, path);
    return { path, masked: maskBytes(bytes), bytes, stats };
  }

  /** One level, sorted by path. A folder with nothing visible in it is not there at all. */
  async list(requested: string): Promise<DiskEntry[]> {
    const folder = parseProjectPath(requested);
    const entries: DiskEntry[] = [];
    for (const entry of await this.#entriesOf(folder)) {
      if (entry.kind === 'file' || (await this.#holdsFile(entry.path))) entries.push(entry);
    }
    if (entries.length === 0 && folder !== '') throw notShared();
    return entries.sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  /** Each visible folder from `folder` down, with its entries. `entering` runs before one is listed. */
  async *walk(folder: string, entering?: (folder: string) => void): AsyncGenerator<DiskEntry[]> {
    entering?.(folder);
    const entries = await this.#entriesOf(folder).catch((error: unknown) => {
      // One folder that vanished or is closed to us hides only itself.
      if (error instanceof StewardError) return [];
      throw error;
    });
    yield entries;
    for (const entry of entries) if (entry.kind === 'directory') yield* this.walk(entry.path, entering);
  }

  async #holdsFile(folder: string): Promise<boolean> {
    for await (const entries of this.walk(folder))
      if (entries.some(({ kind }) => kind === 'file')) return true;
    return false;
  }

  async #entriesOf(folder: string): Promise<DiskEntry[]> {
    const sharing = this.#sharing;
    if (!isVisible(sharing, folder, 'directory')) throw notShared();
    const names = namesInside(sharing.root, folder);
    const entries: DiskEntry[] = [];
    for (let start = 0; start < names.length; start += namesPerStep) {
      if (start > 0) await pace();
      const found = statInside(sharing.root, folder, names.slice(start, start + namesPerStep));
      entries.push(...found.filter(({ path, kind }) => isVisible(sharing, path, kind)));
    }
    return entries;
  }
}
