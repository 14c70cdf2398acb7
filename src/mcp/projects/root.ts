import type { Stats } from 'node:fs';
import { diskPath } from '../files/handle.ts';
import { derivedFrom } from '../storage/derived.ts';
import { followEntryIndex } from './entry-index.ts';
import { detectLayout } from './layouts/detect.ts';
import { type Layout, rootRegistry, stewardFolder, stewardRegistry } from './layouts/layout.ts';
import type { ManagedRoots } from './managed-roots.ts';
import { isProblem, type Problem } from './problem.ts';
import type { EntryIndex } from './project.ts';
import { refusalOf, statRoot } from './root-folder.ts';

/** A root as it was when first confirmed. */
export interface Pin {
  folder: Stats;
  layout: Layout;
  memory: () => EntryIndex | null;
  attention: () => EntryIndex | null;
}

const replaced: Problem = {
  code: 'replaced',
  message: 'The folder or its marker is not the one that was registered. Refresh to share it as it is now.',
};

const lostMarker: Problem = {
  code: 'lost_marker',
  message: 'This managed project has lost its marker. Restore the registry, or accept it as a plain project.',
};

/** A folder's identity over time. It outlives edits of the projects file, which must not bless a swap. */
export class Root {
  readonly #path: string;
  readonly #managedRoots: ManagedRoots;
  #layout: () => Layout | Problem;
  #pin: Pin | null = null;

  constructor(path: string, managedRoots: ManagedRoots) {
    this.#path = path;
    this.#managedRoots = managedRoots;
    this.#layout = this.#followLayout([stewardFolder, stewardRegistry, rootRegistry]);
  }

  /** Confirms that this is the same folder, with the same marker, as the first time. */
  confirm(): Pin | Problem {
    const folder = statRoot(this.#path);
    if (isProblem(folder)) return folder;
    const pin = this.#pin;
    if (!pin) return this.#pinAs(folder);
    if (folder.ino !== pin.folder.ino || folder.dev !== pin.folder.dev) return replaced;

    const layout = this.#layout();
    if (isProblem(layout)) return layout;
    const { skill, version, registry } = pin.layout;
    if (layout.skill === skill && layout.version === version && layout.registry === registry) return pin;
    return layout.skill === 'plain' ? lostMarker : replaced;
  }

  /** Takes the folder as it is at the next `confirm`. */
  unpin(): void {
    this.#pin = null;
    this.#layout = this.#followLayout([stewardFolder, stewardRegistry, rootRegistry]);
  }

  #pinAs(folder: Stats): Pin | Problem {
    const path = this.#path;
    const layout = refusalOf(path) ?? this.#layout();
    if (isProblem(layout)) return layout;
    if (layout.skill !== 'plain') this.#managedRoots.add(path);
    else if (this.#managedRoots.has(path)) return lostMarker;

    // The first registry wins, so while it is unchanged nothing else can matter.
    if (layout.registry === stewardRegistry) this.#layout = this.#followLayout([stewardRegistry]);
    const memory = followEntryIndex(path, layout, 'memory');
    this.#pin = { folder, layout, memory, attention: followEntryIndex(path, layout, 'attention') };
    return this.#pin;
  }

  #followLayout(evidence: string[]): () => Layout | Problem {
    const paths = evidence.map((path) => diskPath(this.#path, path));
    return derivedFrom(paths, () => detectLayout(this.#path));
  }
}
