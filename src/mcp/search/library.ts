import { Emitter } from '../emitter.ts';
import type { CurrentList, Reach } from '../projects/projects.ts';
import type { Collection, Titled } from './collection.ts';
import { IndexWriter } from './index-writer.ts';
import { type Document, Shelf } from './shelf.ts';
import type { TextIndex } from './text-index.ts';

const editsSettleMs = 150;

/** One index with a shelf for each project, and the work of bringing stale shelves up to date. */
export class Library<Summary extends Titled> {
  readonly index: TextIndex;
  readonly writer: IndexWriter;
  readonly shelves = new Map<string, Shelf<Summary>>();
  readonly documents = new Map<number, Document<Summary>>();
  /** Fires when a project's documents have changed. */
  readonly changed = new Emitter();
  /** Fires after each batch, with the number of documents read since the library was last up to date. */
  readonly progressed = new Emitter<number>();
  readonly failed = new Emitter<unknown>();
  readonly #collection: Collection<Summary>;
  readonly #stale = new Set<Shelf<Summary>>();
  readonly #syncing = new Map<Shelf<Summary>, Promise<void>>();
  #list: CurrentList | undefined;
  #backlogDone = 0;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(index: TextIndex, collection: Collection<Summary>) {
    this.index = index;
    this.writer = new IndexWriter(index);
    this.#collection = collection;
    for (const projectId of index.newestAndCount().keys()) this.#shelfFor(projectId);
  }

  get backlogDone(): number {
    return this.#backlogDone;
  }

  follow(list: CurrentList): void {
    if (list === this.#list) return;
    this.#list = list;
    for (const { id } of list.registrations) this.#shelfFor(id);
    for (const shelf of this.shelves.values()) {
      shelf.registration = list.byId.get(shelf.projectId) ?? null;
      this.markStale(shelf);
    }
  }

  markStale(shelf: Shelf<Summary>): void {
    this.#stale.add(shelf);
    this.#timer ??= setTimeout(() => void this.#catchUp(), editsSettleMs).unref();
  }

  /** The listed shelves that a query must wait for, the unwatched ones among them. */
  behind(reach: Reach): Shelf<Summary>[] {
    const behind: Shelf<Summary>[] = [];
    for (const shelf of this.shelves.values()) {
      if (!shelf.registration || !reach(shelf.projectId)) continue;
      if (!shelf.isWatched && !this.#syncing.has(shelf)) this.#stale.add(shelf);
      if (this.#stale.has(shelf) || this.#syncing.has(shelf)) behind.push(shelf);
    }
    return behind;
  }

  /** The shelves whose documents another host has replaced in the index since this was last asked. */
  overtaken(): Shelf<Summary>[] {
    if (!this.index.changedElsewhere()) return [];
    const stored = this.index.newestAndCount();
    return [...this.shelves.values()].filter((shelf) => shelf.differsFrom(stored));
  }

  /**
   * Resolves once the shelves hold every change known when this was called, or `goesOn` refuses after one.
   * Two are worked on at a time, so that one is read while the other is written.
   */
  async bringUpToDate(
    shelves: readonly Shelf<Summary>[],
    goesOn = (_shelf: Shelf<Summary>): boolean => true,
  ): Promise<void> {
    const queue = shelves.values();
    const lane = async (): Promise<void> => {
      for (const shelf of queue) {
        await this.#syncing.get(shelf);
        if (!this.#syncing.has(shelf) && this.#stale.delete(shelf))
          this.#syncing.set(shelf, this.#sync(shelf));
        await this.#syncing.get(shelf);
        if (!goesOn(shelf)) return;
      }
    };
    await Promise.all([lane(), lane()]);
  }

  close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#stale.clear();
    for (const shelf of this.shelves.values()) shelf.close();
    this.index.close();
    return this.writer.close();
  }

  #shelfFor(projectId: string): void {
    if (!this.shelves.has(projectId)) this.shelves.set(projectId, new Shelf(projectId, this.#collection));
  }

  async #catchUp(): Promise<void> {
    try {
      await this.bringUpToDate([...this.#stale]);
      if (!this.#closed) this.index.scrub();
      this.#timer = undefined;
      const [next] = this.#stale;
      if (next) this.markStale(next);
    } catch (error) {
      this.#timer = undefined;
      if (!this.#closed) this.failed.emit(error);
    }
  }

  async #sync(shelf: Shelf<Summary>): Promise<void> {
    const before = shelf.contents;
    const onIndexed = (count: number): void => {
      this.#backlogDone += count;
      this.progressed.emit(this.#backlogDone);
    };
    try {
      await shelf.sync(this, () => this.markStale(shelf), onIndexed);
    } catch (error) {
      if (!this.#closed) this.#stale.add(shelf);
      throw error;
    } finally {
      this.#syncing.delete(shelf);
      if (this.#closed) shelf.close();
    }
    if (this.#stale.size + this.#syncing.size === 0) this.#backlogDone = 0;
    if (!shelf.registration && !this.#stale.has(shelf)) this.shelves.delete(shelf.projectId);
    if (shelf.contents === before) return;
    for (const { id } of before?.documents ?? []) this.documents.delete(id);
    for (const document of shelf.contents?.documents ?? []) this.documents.set(document.id, document);
    this.changed.emit();
  }
}
