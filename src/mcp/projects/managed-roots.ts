import type { Database } from '../storage/sqlite.ts';

/** The roots ever seen with a marker. Without it, an old checkout would pass for a plain project. */
export class ManagedRoots {
  readonly #database: () => Database;

  constructor(database: () => Database) {
    this.#database = database;
  }

  has(root: string): boolean {
    return this.#database().prepare('SELECT 1 FROM managed_roots WHERE root = ?').get(root) !== undefined;
  }

  add(root: string): void {
    if (!this.has(root)) this.#database().prepare('INSERT OR IGNORE INTO managed_roots VALUES (?)').run(root);
  }

  delete(root: string): void {
    this.#database().prepare('DELETE FROM managed_roots WHERE root = ?').run(root);
  }
}
