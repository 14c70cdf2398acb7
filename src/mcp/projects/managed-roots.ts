import { databaseFailure } from '../storage/database.ts';
import type { Database } from '../storage/sqlite.ts';

/** The roots ever seen with a marker. Without it, an old checkout would pass for a plain project. */
export class ManagedRoots {
  readonly #database: () => Database;

  constructor(database: () => Database) {
    this.#database = database;
  }

  has(root: string): boolean {
    return this.#finds('SELECT 1 FROM managed_roots WHERE root = ?', root);
  }

  add(root: string): void {
    if (!this.has(root)) this.#finds('INSERT OR IGNORE INTO managed_roots VALUES (?) RETURNING 1', root);
  }

  delete(root: string): void {
    this.#finds('DELETE FROM managed_roots WHERE root = ? RETURNING 1', root);
  }

  #finds(sql: string, root: string): boolean {
    try {
      return this.#database().prepare(sql).all(root).length > 0;
    } catch (error) {
      throw databaseFailure(error);
    }
  }
}
