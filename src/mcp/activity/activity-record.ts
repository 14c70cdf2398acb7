import type { CallRoute } from '../access/caller.ts';
import { Emitter } from '../emitter.ts';
import { messageOf } from '../errors.ts';
import type { Log } from '../log.ts';
import type { PageRequest } from '../page.ts';
import type { Database } from '../storage/sqlite.ts';

export type Outcome = 'read' | 'wrote' | 'refused' | 'failed';

/** One call. It holds names and sizes, and never a document's text or a query. */
export interface Activity {
  id: number;
  /** Epoch milliseconds. */
  at: number;
  client: string;
  grantId: string | null;
  route: CallRoute;
  tool: string;
  /** The name of the one project that the call was about. */
  project: string | null;
  /** One path a line; each starts with its project's name if the call spanned projects. */
  files: string;
  /** Of the answer, or of the text that was written. */
  bytes: number;
  outcome: Outcome;
  /** The code of the error. */
  reason: string | null;
}

export interface ActivityFilter {
  /** Part of a client, tool, project or file name. */
  text?: string;
  outcome?: Outcome;
}

const keep = { rows: 200_000, days: 90 };
const flushAfterMs = 50;
const pruneEveryMs = 60_000;
const maxUnsaved = 10_000;
const filtered = `FROM activity WHERE (@outcome IS NULL OR outcome = @outcome) AND (@text IS NULL OR
  instr(lower(concat_ws(char(10), client, tool, project, files)), lower(@text)))`;

/** What each client read and wrote, on every route and from every process. */
export class ActivityRecord {
  /** Fires when this process has stored or cleared rows. */
  readonly changed = new Emitter();
  readonly #database: () => Database;
  readonly #log: Log;
  #unsaved: Omit<Activity, 'id'>[] = [];
  #timer: NodeJS.Timeout | undefined;
  #prunedAt = 0;

  constructor(database: () => Database, log: Log) {
    this.#database = database;
    this.#log = log;
  }

  /** Rows are stored in batches after the reply, so that a call never waits for the disk. */
  add(activity: Omit<Activity, 'id' | 'at'>): void {
    this.#unsaved.push({ ...activity, at: Date.now() });
    this.#timer ??= setTimeout(() => this.flush(), flushAfterMs);
  }

  /** Newest first. */
  list(filter: ActivityFilter, page: PageRequest): { total: number; rows: Activity[] } {
    this.flush();
    const values = { text: filter.text || null, outcome: filter.outcome ?? null, ...page };
    const columns =
      'id, at, client, grant_id AS grantId, route, tool, project, files, bytes, outcome, reason';
    const database = this.#database();
    return {
      total: database.prepare<[object], number>(`SELECT count(*) ${filtered}`).pluck().get(values) ?? 0,
      rows: database
        .prepare<[object], Activity>(
          `SELECT ${columns} ${filtered} ORDER BY id DESC LIMIT @limit OFFSET @offset`,
        )
        .all(values),
    };
  }

  /** When a call last came by one of these routes. */
  lastCallAt(routes: readonly CallRoute[]): number | null {
    this.flush();
    const sql =
      'SELECT at FROM activity WHERE route IN (SELECT value FROM json_each(?)) ORDER BY id DESC LIMIT 1';
    return this.#database().prepare<[string], number>(sql).pluck().get(JSON.stringify(routes)) ?? null;
  }

  clear(): void {
    this.#unsaved = [];
    this.#database().exec('DELETE FROM activity');
    this.changed.emit();
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#unsaved.length === 0) return;
    try {
      this.#store(this.#database());
      this.#unsaved = [];
      this.changed.emit();
    } catch (error) {
      // They are tried again with the next call.
      this.#unsaved = this.#unsaved.slice(-maxUnsaved);
      this.#log.error(`The activity record cannot be written: ${messageOf(error)}`);
    }
  }

  #store(database: Database): void {
    const insert = database.prepare(`INSERT INTO activity
      VALUES (NULL, @at, @client, @grantId, @route, @tool, @project, @files, @bytes, @outcome, @reason)`);
    const store = database.transaction(() => {
      for (const row of this.#unsaved) insert.run(row);
      if (Date.now() - this.#prunedAt < pruneEveryMs) return;
      this.#prunedAt = Date.now();
      const oldestKept = `max((SELECT max(id) FROM activity) - ? + 1, (SELECT id FROM activity WHERE at >= ? ORDER BY id LIMIT 1))`;
      database
        .prepare(`DELETE FROM activity WHERE id < ${oldestKept}`)
        .run(keep.rows, Date.now() - keep.days * 86_400_000);
    });
    store.immediate();
  }
}
