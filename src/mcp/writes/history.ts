import { StewardError } from '../errors.ts';
import type { Database } from '../storage/sqlite.ts';

export interface Version {
  id: number;
  /** When it stopped being the file's text, in epoch milliseconds. */
  at: number;
  size: number;
}

export const keptForMs = 90 * 24 * 3600 * 1000;

/** The texts that writes have replaced, unmasked. Only the owner reaches them. */
export class History {
  readonly #database: () => Database;

  constructor(database: () => Database) {
    this.#database = database;
  }

  keep(projectId: string, path: string, text: Buffer): void {
    this.#database()
      .prepare('INSERT INTO versions (project_id, path, at, text) VALUES (?, ?, ?, ?)')
      .run(projectId, path.normalize(), Date.now(), text);
  }

  /** Newest first. */
  of(projectId: string, path: string): Version[] {
    return this.#database()
      .prepare<[string, string], Version>(
        'SELECT id, at, length(text) AS size FROM versions WHERE project_id = ? AND path = ? ORDER BY id DESC',
      )
      .all(projectId, path.normalize());
  }

  text(projectId: string, path: string, id: number): Buffer {
    const row = this.#database()
      .prepare<[number, string, string], { text: Buffer }>(
        'SELECT text FROM versions WHERE id = ? AND project_id = ? AND path = ?',
      )
      .get(id, projectId, path.normalize());
    if (row) return row.text;
    throw new StewardError('not_found', 'That version has been erased, or is more than 90 days old.');
  }

  /** Erases the versions of one file, or without one all that there are. */
  purge(file?: { projectId: string; path: string }): void {
    const database = this.#database();
    if (!file) database.exec('DELETE FROM versions');
    else {
      database
        .prepare('DELETE FROM versions WHERE project_id = ? AND path = ?')
        .run(file.projectId, file.path.normalize());
    }
    // The write-ahead log would otherwise keep copies until it happens to be overwritten.
    database.pragma('wal_checkpoint(TRUNCATE)');
  }
}
