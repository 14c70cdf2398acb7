import type { Emitter } from '../emitter.ts';
import { messageOf, StewardError } from '../errors.ts';
import type { Log } from '../log.ts';
import type { Projects, Reach } from '../projects/projects.ts';
import type { Collection, Titled } from './collection.ts';
import { type Consult, consultation } from './consultation.ts';
import { deliverQueuedEvents } from './folder-watch.ts';
import type { Library } from './library.ts';
import { LibraryKeeper } from './library-keeper.ts';
import { type Matching, matchesOf, type Wanted } from './matches.ts';
import { type Patience, waitFor } from './patience.ts';
import type { Query } from './query.ts';
import type { Contents } from './shelf.ts';

export interface Holdings<Summary> {
  /** Each project that is confirmed and up to date, by ID. */
  contents: Map<string, Contents<Summary>>;
  /** The IDs of the projects that are still being indexed. */
  pending: string[];
}

export type Matches<Summary> = Holdings<Summary> & Matching<Summary>;

const attempts = 3;
const clockJumpMs = 2000;

/** Fresh answers about a collection. Each project that has a part in one is confirmed on disk first. */
export class Catalog<Summary extends Titled> {
  /** Fires when documents have changed. */
  readonly changed: Emitter;
  readonly #projects: Projects;
  readonly #keeper: LibraryKeeper<Summary>;
  readonly #log: Log;
  #clockOffset = Date.now() - performance.now();

  constructor(collection: Collection<Summary>, projects: Projects, stateFolder: string, log: Log) {
    this.#projects = projects;
    this.#keeper = new LibraryKeeper(collection, stateFolder, log);
    this.#log = log;
    this.changed = this.#keeper.changed;
    projects.changed.on(() => this.#keeper.library && this.warm());
  }

  /** Starts indexing in the background, and keeps following the files from then on. */
  warm(): void {
    const list = this.#projects.current();
    // A slip in the projects file should not cost the whole index.
    if (list.status === 'config_error') return;
    this.#keeper
      .use(list, async () => {})
      .catch((error) => this.#log.debug(`Not indexing: ${messageOf(error)}`));
  }

  /** Compares the files of one project, or of all, before the next answer. */
  rescan(projectId?: string): void {
    const { library } = this.#keeper;
    for (const shelf of library?.shelves.values() ?? []) {
      if (shelf.projectId === (projectId ?? shelf.projectId)) library?.markStale(shelf);
    }
  }

  holdings(reach: Reach, patience: Patience = 'full'): Promise<Holdings<Summary>> {
    return this.#answer(reach, patience, (library, consult) => {
      for (const projectId of library.shelves.keys()) consult(projectId);
      return {};
    });
  }

  search(query: Query, reach: Reach, wanted: Wanted<Summary>): Promise<Matches<Summary>> {
    return this.#answer(reach, 'full', (library, consult) => matchesOf(query, wanted, library, consult));
  }

  close(): Promise<void> {
    return this.#keeper.close();
  }

  /** `gather` may use a project only if `consult` allows it. If one has changed, it is run again. */
  async #answer<Found extends object>(
    reach: Reach,
    patience: Patience,
    gather: (library: Library<Summary>, consult: Consult<Summary>) => Found,
  ): Promise<Found & Holdings<Summary>> {
    await deliverQueuedEvents();
    this.#rescanAfterSleep();
    for (let attempt = 1; ; attempt++) {
      const list = this.#projects.current();
      if (list.status !== 'ready') throw nothingShared();
      const answer = await this.#keeper.use(list, async (library) => {
        const pending = await waitFor(library, library.behind(reach), patience);
        const { contents, consult, outdated } = consultation(library, reach, pending);
        const found = gather(library, consult);
        for (const shelf of library.overtaken()) {
          if (reach(shelf.projectId)) outdated.add(shelf);
          else library.markStale(shelf);
        }
        for (const shelf of outdated) library.markStale(shelf);
        const isFinal = (outdated.size === 0 || attempt >= attempts) && list === this.#projects.current();
        return (
          isFinal && {
            ...found,
            contents,
            pending: [...pending, ...outdated].map(({ projectId }) => projectId),
          }
        );
      });
      if (answer) return answer;
    }
  }

  // The monotonic clock stops during sleep, and events may have been lost meanwhile.
  #rescanAfterSleep(): void {
    const offset = Date.now() - performance.now();
    if (Math.abs(offset - this.#clockOffset) > clockJumpMs) this.rescan();
    this.#clockOffset = offset;
  }
}

function nothingShared(): StewardError {
  return new StewardError(
    'unavailable',
    "Nothing is shared, because Steward's projects file or settings are missing or invalid; its owner can see why in Steward.",
  );
}
