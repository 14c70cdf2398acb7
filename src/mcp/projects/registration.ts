import { basename } from 'node:path';
import type { Sharing } from '../files/visibility.ts';
import { fold } from '../paths.ts';
import type { Entry } from './entry.ts';
import { detectLayout } from './layouts/detect.ts';
import { foldersBeside, type Layout } from './layouts/layout.ts';
import { plainLayout } from './layouts/plain.ts';
import { isProblem, type Problem } from './problem.ts';
import { type EntryIndex, type Project, projectIdOf } from './project.ts';
import { followRoleFolders } from './role-folders.ts';
import type { Root } from './root.ts';
import { type Bounds, boundsOf, type Located, type Surroundings } from './surroundings.ts';

const excluded: Problem = {
  code: 'excluded',
  message: "This folder lies in an excluded folder, or in Steward's own state folder.",
};

/** One entry of the list in force. It shares nothing until `check` confirms it. */
export class Registration implements Located {
  readonly id: string;
  readonly name: string;
  readonly root: string;
  readonly entry: Entry;
  readonly #folder: Root;
  readonly #surroundings: Surroundings;
  #bounds: Bounds | null | undefined;
  #last: Project | undefined;

  constructor({ root, entry }: Located, folder: Root, surroundings: Surroundings) {
    this.id = projectIdOf(root);
    this.name = basename(root).normalize();
    this.root = root;
    this.entry = entry;
    this.#folder = folder;
    this.#surroundings = surroundings;
  }

  /** Looks at the disk. The project is the same object for as long as nothing about it has changed. */
  check(): Project | Problem {
    if (this.#bounds === undefined) this.#bounds = boundsOf(this, this.#surroundings);
    if (this.#bounds === null) return excluded;
    const pin = this.#folder.confirm();
    if (isProblem(pin)) return pin;

    const { layout } = pin;
    const [memory, attention] = [pin.memory(), pin.attention()];
    const last = this.#last;
    if (last?.layout === layout && last.memory === memory && last.attention === attention) return last;
    const { id, name, root, entry } = this;
    const sharing = { ...this.#bounds, ...this.#shares(layout, [memory, attention]) };
    this.#last = { id, name, root, entry, layout, memory, attention, sharing };
    return this.#last;
  }

  #shares(layout: Layout, indexes: (EntryIndex | null)[]): Omit<Sharing, keyof Bounds> {
    const readable = indexes.filter((index) => index !== null);
    // Whatever the version, these folders are the skill's: what no index lists in them stays private.
    const beside = layout.registry === null ? null : foldersBeside(layout.registry);
    const entryFolders = [beside?.memory, beside?.attention].flatMap((base) => base ?? []);
    return {
      root: this.root,
      level: this.entry.share,
      files: [layout.registry ?? [], readable.map(({ path }) => path)].flat(),
      indexed: new Map(readable.map(({ folder, names }) => [folder, names])),
      indexedOnly: entryFolders.map(fold),
      recordFolders: [...layout.recordFolders, ...layout.noteFolders, ...this.entry.records].map((path) =>
        path === '.' ? '' : path.normalize(),
      ),
      roleFolders: followRoleFolders(this.root, layout.registry),
      isManagedFolder: (folder) => detectLayout(folder) !== plainLayout,
      discussionFolders: [plainLayout.discussions, beside?.discussions].flatMap((path) =>
        path ? fold(path) : [],
      ),
    };
  }
}
