import { hash } from 'node:crypto';
import {
  type Database,
  formatVersionOf,
  openSqlite,
  type Statement,
  shareBetweenProcesses,
  unlessBusy,
} from '../storage/sqlite.ts';
import { indexable } from './tokens.ts';

/** Part of the file's name. Raise it when the schema, the tokens, masking or a summary changes. */
export const indexFormat = 1;

export interface StoredDocument {
  id: number;
  path: string;
  signature: string;
  /** JSON. */
  summary: string;
}

export interface NewDocument extends Omit<StoredDocument, 'id'> {
  title: string;
  name: string;
  /** Masked. */
  text: string;
}

export interface Batch {
  project: string;
  documents: readonly NewDocument[];
  /** Paths. */
  removed: readonly string[];
}

// secure-delete takes a deleted document's words out at once, where FTS5 would keep them until a merge.
// Each small batch makes a segment, and merging sixteen at a time rewrites each word less often.
const schema = `
  CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project TEXT NOT NULL,
    path TEXT NOT NULL,
    signature TEXT NOT NULL,
    digest TEXT NOT NULL,
    summary TEXT NOT NULL,
    UNIQUE (project, path)
  ) STRICT;
  CREATE VIRTUAL TABLE words USING fts5(title, name, body, tokenize = 'porter unicode61 remove_diacritics 2');
  INSERT INTO words (words, rank) VALUES ('secure-delete', 1), ('automerge', 16), ('crisismerge', 48);
  PRAGMA user_version = 1;
`;

/** The words of many projects' documents, in SQLite. Hosts with the same project list share one file. */
export class TextIndex {
  readonly file: string;
  readonly #database: Database;
  readonly #documentsOf: Statement<[string], StoredDocument>;
  readonly #find: Statement<[string, string], { id: number; digest: string }>;
  readonly #insert: Statement<[string, string, string, string, string]>;
  readonly #resign: Statement<[string, number]>;
  readonly #insertWords: Statement<[number | bigint, string, string, string]>;
  readonly #deletes: Statement<[number]>[];
  readonly #matches: Statement<[string], number>;
  readonly #best: Statement<[string, number], number>;
  readonly #dataVersion: Statement<[], number>;
  #seenVersion: number | undefined;
  #hasDeleted = false;

  constructor(file: string) {
    const database = openSqlite(file);
    this.file = file;
    this.#database = database;
    try {
      database.exec('PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -2000');
      shareBetweenProcesses(database);
      database.exec('PRAGMA synchronous = NORMAL');
      const isNew = (): boolean => formatVersionOf(database) === 0;
      if (isNew()) database.transaction(() => isNew() && database.exec(schema)).immediate();
      this.#documentsOf = database.prepare(
        'SELECT id, path, signature, summary FROM documents WHERE project = ?',
      );
      this.#find = database.prepare('SELECT id, digest FROM documents WHERE project = ? AND path = ?');
      this.#insert = database.prepare(
        'INSERT INTO documents (project, path, signature, digest, summary) VALUES (?, ?, ?, ?, ?)',
      );
      this.#resign = database.prepare('UPDATE documents SET signature = ? WHERE id = ?');
      this.#insertWords = database.prepare(
        'INSERT INTO words (rowid, title, name, body) VALUES (?, ?, ?, ?)',
      );
      this.#deletes = ['documents', 'words'].map((table) =>
        database.prepare(`DELETE FROM ${table} WHERE rowid = ?`),
      );
      const matches = 'SELECT rowid FROM words WHERE words MATCH ?';
      this.#matches = database.prepare<[string], number>(matches).pluck();
      this.#best = database
        .prepare<[string, number], number>(`${matches} ORDER BY bm25(words, 12, 8, 1), rowid LIMIT ?`)
        .pluck();
      this.#dataVersion = database.prepare<[], number>('PRAGMA data_version').pluck();
      this.#seenVersion = this.#dataVersion.get();
    } catch (error) {
      database.close();
      throw error;
    }
  }

  documentsOf(project: string): StoredDocument[] {
    return this.#documentsOf.all(project);
  }

  /** Stores in one transaction. A document whose text is unchanged keeps its ID. */
  write({ project, documents, removed }: Batch): void {
    const apply = (): void => {
      for (const path of removed) this.#delete(this.#find.get(project, path));
      for (const { path, signature, summary, title, name, text } of documents) {
        const stored = this.#find.get(project, path);
        const digest = hash('sha256', summary + text, 'base64');
        if (stored?.digest === digest) {
          this.#resign.run(signature, stored.id);
          continue;
        }
        this.#delete(stored);
        const id = this.#insert.run(project, path, signature, digest, summary).lastInsertRowid;
        this.#insertWords.run(id, indexable(title), indexable(name), indexable(text));
      }
    };
    this.#database.transaction(apply).immediate();
  }

  writeUnlessBusy(batch: Batch): boolean {
    return unlessBusy(this.#database, () => this.write(batch));
  }

  /** The ID of every match of an FTS5 expression. This is several times cheaper than ranking them. */
  matches(expression: string): number[] {
    return this.#matches.all(expression);
  }

  best(expression: string, count: number): number[] {
    return this.#best.all(expression, count);
  }

  /** For each project here, a value that changes with any of its documents. IDs are never reused. */
  newestAndCount(): Map<string, string> {
    const sql = "SELECT project, max(id) || ':' || count(*) FROM documents GROUP BY project";
    return new Map(this.#database.prepare<[], [string, string]>(sql).raw().all());
  }

  /** Whether another thread or process has written since this was last asked. */
  changedElsewhere(): boolean {
    const seen = this.#seenVersion;
    this.#seenVersion = this.#dataVersion.get();
    return seen !== this.#seenVersion;
  }

  /** Empties the write-ahead log if it still holds deleted text. */
  scrub(): void {
    if (this.#hasDeleted) this.#database.pragma('wal_checkpoint(TRUNCATE)');
    this.#hasDeleted = false;
  }

  close(): void {
    this.#database.close();
  }

  #delete(stored: { id: number } | undefined): void {
    if (!stored) return;
    for (const statement of this.#deletes) statement.run(stored.id);
    this.#hasDeleted = true;
  }
}
