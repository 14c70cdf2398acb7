import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { StewardError, systemCode } from '../errors.ts';
import { migrations } from './migrations.ts';
import { type Database, formatVersionOf, openSqlite, shareBetweenProcesses } from './sqlite.ts';
import { secureStateFolder } from './state-folder.ts';

/** Opens the database of grants, history and activity. One that it cannot use is left untouched. */
export function openDatabase(stateFolder: string): Database {
  const file = join(stateFolder, 'steward.db');
  if (!existsSync(file)) secureIfPossible(stateFolder);
  let database: Database | undefined;
  try {
    database = openSqlite(file);
    refuseNewer(database);
    shareBetweenProcesses(database);
    database.exec('PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON');
    database.exec('PRAGMA cache_size = -1000; PRAGMA fullfsync = ON; PRAGMA temp_store = MEMORY');
    if (formatVersionOf(database) < migrations.length) migrate(database);
    return database;
  } catch (error) {
    database?.close();
    throw databaseFailure(error);
  }
}

/** Only damage is a reason to give up grants and history. System messages would show a client the path. */
export function databaseFailure(error: unknown): unknown {
  const code = systemCode(error);
  if (error instanceof StewardError || code === undefined) return error;
  const remedy = /^SQLITE_(CORRUPT|NOTADB)/.test(code)
    ? 'It is damaged: restore it from a backup, or move it away to start without its grants and history.'
    : 'Check that its disk has room and can be written.';
  return new StewardError(
    'unavailable',
    `steward.db in Steward's state folder cannot be used (${code}). ${remedy}`,
    {
      cause: error,
    },
  );
}

/** Runs one write transaction that is on disk before this returns, so a power cut cannot undo it. */
export function durably<Result>(database: Database, work: () => Result): Result {
  if (database.inTransaction) return work();
  database.exec('PRAGMA synchronous = FULL');
  try {
    return database.transaction(work).immediate();
  } finally {
    database.exec('PRAGMA synchronous = NORMAL');
  }
}

function secureIfPossible(stateFolder: string): void {
  try {
    secureStateFolder(stateFolder);
  } catch {
    // stdio admits nobody but the owner's own account, and HTTP makes this check again before it starts.
  }
}

function refuseNewer(database: Database): void {
  if (formatVersionOf(database) <= migrations.length) return;
  throw new StewardError(
    'unavailable',
    'The database in the state folder was written by a newer Steward. Update this one to use it.',
  );
}

function migrate(database: Database): void {
  durably(database, () => {
    // Read again under the lock: another process may have migrated meanwhile.
    refuseNewer(database);
    for (const script of migrations.slice(formatVersionOf(database))) database.exec(script);
    database.pragma(`user_version = ${migrations.length}`);
  });
}
