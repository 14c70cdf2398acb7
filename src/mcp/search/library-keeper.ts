import { Emitter } from '../emitter.ts';
import { messageOf, StewardError } from '../errors.ts';
import type { Log } from '../log.ts';
import type { CurrentList } from '../projects/projects.ts';
import { inMemory } from '../storage/sqlite.ts';
import type { Collection, Titled } from './collection.ts';
import { deleteIndex, indexFileFor, isIndexFailure, pruneIndexesBeside } from './index-files.ts';
import { Library } from './library.ts';
import { TextIndex } from './text-index.ts';

/** Holds the library for the list in force. The index is disposable: one that fails is built again. */
export class LibraryKeeper<Summary extends Titled> {
  readonly changed = new Emitter();
  readonly #collection: Collection<Summary>;
  readonly #stateFolder: string;
  readonly #log: Log;
  #open: { key: string; library: Library<Summary> } | undefined;
  #failures = 0;
  #closed = false;

  constructor(collection: Collection<Summary>, stateFolder: string, log: Log) {
    this.#collection = collection;
    this.#stateFolder = stateFolder;
    this.#log = log;
  }

  get library(): Library<Summary> | undefined {
    return this.#open?.library;
  }

  async use<Result>(
    list: CurrentList,
    work: (library: Library<Summary>) => Promise<Result>,
  ): Promise<Result> {
    for (;;) {
      let library: Library<Summary> | undefined;
      try {
        library = this.#libraryFor(list);
        return await work(library);
      } catch (error) {
        if (this.#closed) throw stopping();
        const wasReplaced = library !== undefined && library !== this.library && this.#open?.key === list.key;
        if (!wasReplaced && !this.#recover(error, list.key)) throw error;
      }
    }
  }

  async close(): Promise<void> {
    const { library } = this;
    this.#closed = true;
    this.#open = undefined;
    await library?.close();
  }

  #libraryFor(list: CurrentList): Library<Summary> {
    if (this.#closed) throw stopping();
    // Other exclusions make another list, and the old index holds what they now hide.
    if (this.#open && this.#open.key !== list.key) this.#discard(this.#open.key);
    this.#open ??= { key: list.key, library: this.#create(list.key) };
    this.#open.library.follow(list);
    return this.#open.library;
  }

  #create(key: string): Library<Summary> {
    pruneIndexesBeside(this.#fileFor(key));
    // A second failure means a full or read-only disk, and search should outlive that.
    const index = new TextIndex(this.#failures > 1 ? inMemory : this.#fileFor(key));
    try {
      const library = new Library(index, this.#collection);
      library.changed.on(() => this.changed.emit());
      library.failed.on(
        (error) => this.#recover(error, key) || this.#log.warn(`Indexing stopped: ${messageOf(error)}`),
      );
      return library;
    } catch (error) {
      index.close();
      throw error;
    }
  }

  #recover(error: unknown, key: string): boolean {
    if (!isIndexFailure(error) || this.#failures > 1) return false;
    this.#log.warn(`The search index is being built again: ${messageOf(error)}`);
    this.#failures++;
    this.#discard(key);
    return true;
  }

  #discard(key: string): void {
    void this.#open?.library.close();
    this.#open = undefined;
    deleteIndex(this.#fileFor(key));
  }

  #fileFor(key: string): string {
    return indexFileFor(this.#stateFolder, this.#collection.name, key);
  }
}

function stopping(): StewardError {
  return new StewardError('unavailable', 'Steward is stopping; ask again once it runs.');
}
