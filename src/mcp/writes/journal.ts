import type { Replacement } from '../files/replace.ts';
import { durably } from '../storage/database.ts';
import type { Database } from '../storage/sqlite.ts';
import { type History, keptForMs } from './history.ts';

/** A write that has been decided on, with all that is needed to finish it after a crash. */
export interface Intent extends Replacement {
  /** Names its temporary files. */
  token: string;
  projectId: string;
  requestId: string | null;
  fingerprint: string;
  /** What the folder's index should say of the file; null where there is no index. */
  label: string | null;
}

export interface Outcome {
  path: string;
  revision: string;
  indexUpdated: boolean;
}

interface Finished extends Outcome {
  projectId: string;
  fingerprint: string;
}

const requestsKeptForMs = 30 * 24 * 3600 * 1000;

/** The writes that are under way, and the outcomes of those that a client may ask for again. */
export class Journal {
  readonly #database: () => Database;
  readonly #history: History;

  constructor(database: () => Database, history: History) {
    this.#database = database;
    this.#history = history;
  }

  begin(intent: Intent): void {
    const database = this.#database();
    const insert = database.prepare(
      'INSERT INTO intents VALUES (:token, :projectId, :requestId, :fingerprint, :path, :label, :at, :before, :after)',
    );
    durably(database, () => insert.run({ ...intent, at: Date.now() }));
  }

  pending(): Intent[] {
    return this.#database()
      .prepare<[], Intent>(
        `SELECT token, project_id AS projectId, request_id AS requestId, fingerprint, path, label,
          old_text AS before, new_text AS after FROM intents ORDER BY rowid`,
      )
      .all();
  }

  /** Needs no flush: if a power cut undoes it, the intent is found again with its text in place. */
  finish(intent: Intent, { revision, indexUpdated }: Outcome, alsoRecord: () => void): void {
    const { projectId, requestId, fingerprint, path, before, after } = intent;
    const database = this.#database();
    const record = (): void => {
      if (before && !before.equals(after)) this.#history.keep(projectId, path, before);
      if (requestId !== null) {
        database
          .prepare('INSERT OR REPLACE INTO requests VALUES (?, ?, ?, ?, ?, ?, ?)')
          .run(requestId, projectId, fingerprint, path, revision, Number(indexUpdated), Date.now());
      }
      alsoRecord();
      this.drop(intent, []);
    };
    database.transaction(record).immediate();
  }

  /** Gives an intent up, keeping these texts as versions. */
  drop({ token, projectId, path }: Intent, texts: readonly Buffer[]): void {
    const database = this.#database();
    durably(database, () => {
      for (const text of texts) this.#history.keep(projectId, path, text);
      database.prepare('DELETE FROM intents WHERE token = ?').run(token);
    });
  }

  finished(requestId: string): Finished | undefined {
    const row = this.#database()
      .prepare<[string], Omit<Finished, 'indexUpdated'> & { indexUpdated: number }>(
        `SELECT project_id AS projectId, fingerprint, path, revision, index_updated AS indexUpdated
          FROM requests WHERE id = ?`,
      )
      .get(requestId);
    return row && { ...row, indexUpdated: row.indexUpdated === 1 };
  }

  prune(): void {
    const ages = { requests: requestsKeptForMs, intents: keptForMs, versions: keptForMs };
    for (const [table, age] of Object.entries(ages))
      this.#database()
        .prepare(`DELETE FROM ${table} WHERE at < ?`)
        .run(Date.now() - age);
  }

  moveProject(from: string, to: string): void {
    const database = this.#database();
    durably(database, () => {
      for (const table of ['intents', 'requests', 'versions', 'labels'])
        database.prepare(`UPDATE OR REPLACE ${table} SET project_id = ? WHERE project_id = ?`).run(to, from);
    });
  }
}
