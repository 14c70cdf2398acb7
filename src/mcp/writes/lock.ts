import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { StewardError, systemCode } from '../errors.ts';
import { writing } from '../files/write-errors.ts';
import { pace } from '../pace.ts';
import { type Database, openSqlite } from '../storage/sqlite.ts';

const longestWaitMs = 30_000;
const longestPauseMs = 8;

/**
 * Lets one write run at a time among all processes with this state folder. It is a transaction on an
 * empty SQLite file, which is a lock of the operating system's, and so ends with its process.
 */
export class WriteLock {
  readonly #file: string;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(stateFolder: string) {
    this.#file = join(stateFolder, 'writes.lock');
  }

  get wasEverTaken(): boolean {
    return existsSync(this.#file);
  }

  /** Calls of one process run in the order in which they were made. */
  hold<Result>(work: () => Result): Promise<Result> {
    const deadline = performance.now() + longestWaitMs;
    const turn = this.#queue.then(() => this.#run(work, deadline));
    this.#queue = turn.catch(() => {});
    return turn;
  }

  async drained(): Promise<void> {
    await this.#queue;
  }

  async #run<Result>(work: () => Result, deadline: number): Promise<Result> {
    await pace();
    const lock = inStateFolder(() => openSqlite(this.#file));
    try {
      // SQLite's own waiting would block the event loop.
      lock.pragma('busy_timeout = 0');
      while (!inStateFolder(() => tryToTake(lock))) {
        if (performance.now() > deadline) throw stillHeld();
        await setTimeout(Math.random() * longestPauseMs);
      }
      return inStateFolder(work);
    } finally {
      lock.close();
    }
  }
}

function inStateFolder<Result>(step: () => Result): Result {
  return writing("Steward's state folder", step);
}

function tryToTake(lock: Database): boolean {
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
    return true;
  } catch (error) {
    if (systemCode(error) === 'SQLITE_BUSY') return false;
    throw error;
  }
}

function stillHeld(): StewardError {
  return new StewardError(
    'unavailable',
    'Another Steward process has been writing for 30 seconds, so nothing was saved; try again in a moment.',
  );
}
