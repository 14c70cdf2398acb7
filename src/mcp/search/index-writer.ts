import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { pace } from '../pace.ts';
import { statIfThere } from '../storage/signature.ts';
import { inMemory } from '../storage/sqlite.ts';
import type { ThreadReply, ThreadStart } from './index-thread.ts';
import type { Batch, StoredDocument, TextIndex } from './text-index.ts';

/** How much of each kind of work fits in one time slice. Erasing a document's words is slow. */
export const perSlice = { documents: 64, bytes: 128 * 1024, erasures: 8 };
export const slicesPerBatch = 4;

const threadIdleMs = 250;
// Each build puts the thread's file beside this code, with the same ending.
const threadFile = new URL(`./index-thread${extname(import.meta.url)}`, import.meta.url);

interface Thread {
  worker: Worker;
  waiting: ((reply: ThreadReply) => void)[];
}

/**
 * Writes to an index without keeping calls waiting. An edit is written at once. More than that, or a
 * write that would wait for another process, goes to a thread that lives only as long as the work.
 */
export class IndexWriter {
  readonly #index: TextIndex;
  readonly #start: ThreadStart;
  readonly #ending = new Set<Promise<unknown>>();
  #thread: Thread | undefined;
  #idle: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(index: TextIndex) {
    this.#index = index;
    this.#start = { file: index.file, inode: statIfThere(index.file)?.ino };
  }

  /** `slices` is how many time slices the batch would take. */
  async write(batch: Batch, slices: number): Promise<void> {
    if (this.#closed) throw new Error('The index is closed');
    const isLight = !this.#thread && (slices <= 1 || this.#index.file === inMemory);
    if (isLight && this.#index.writeUnlessBusy(batch)) return;

    clearTimeout(this.#idle);
    this.#thread ??= this.#startThread();
    const { worker, waiting } = this.#thread;
    worker.postMessage(batch);
    const failure = await new Promise<ThreadReply>((resolve) => waiting.push(resolve));
    if (waiting.length === 0 && !this.#closed) {
      clearTimeout(this.#idle);
      this.#idle = setTimeout(() => this.#endThread(), threadIdleMs);
    }
    if (failure) throw Object.assign(new Error(failure.message), { code: failure.code });
  }

  /** Removes in steps, for as long as `goesOn` agrees. */
  async remove(
    project: string,
    documents: readonly StoredDocument[],
    goesOn = (): boolean => true,
  ): Promise<void> {
    // FTS5 erases a common word ten times faster from the start of its list than from the end.
    const paths = documents.toSorted((a, b) => a.id - b.id).map(({ path }) => path);
    while (paths.length > 0) {
      await pace();
      if (!goesOn()) return;
      const removed = paths.splice(0, perSlice.erasures * slicesPerBatch);
      await this.write({ project, removed, documents: [] }, removed.length / perSlice.erasures);
    }
  }

  /** Lets the thread finish its batch: ending it inside SQLite would take the process down. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#endThread();
    await Promise.all(this.#ending);
  }

  #startThread(): Thread {
    const worker = new Worker(threadFile, {
      workerData: this.#start,
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    const thread: Thread = { worker, waiting: [] };
    let message = 'The indexing thread ended';
    worker.on('message', (reply: ThreadReply) => thread.waiting.shift()?.(reply));
    worker.on('error', (error: Error) => {
      message = error.message;
    });
    const ended = new Promise((resolve) => worker.once('exit', resolve)).then(() => {
      this.#ending.delete(ended);
      if (this.#thread === thread) this.#thread = undefined;
      for (const answer of thread.waiting.splice(0)) answer({ message, code: undefined });
    });
    this.#ending.add(ended);
    return thread;
  }

  #endThread(): void {
    clearTimeout(this.#idle);
    this.#thread?.worker.postMessage(null);
    this.#thread = undefined;
  }
}
