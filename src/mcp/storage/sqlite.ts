import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type BetterSqlite from 'better-sqlite3';
import { systemCode } from '../errors.ts';

export type Database = BetterSqlite.Database;
export type Statement<Parameters extends unknown[], Row = unknown> = BetterSqlite.Statement<Parameters, Row>;

export const inMemory = ':memory:';
const busyTimeoutMs = 10_000;

/** Opens an owner-only SQLite file. The native addon loads here, on first use. */
export function openSqlite(file: string): Database {
  const Sqlite: typeof BetterSqlite = createRequire(import.meta.url)('better-sqlite3');
  // SQLite would create it readable by all. Closing a file drops this process's locks on it, so an
  // existing one is left alone.
  if (file !== inMemory && !existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  }
  return new Sqlite(file, { timeout: busyTimeoutMs });
}

/** Lets several processes read while one writes. */
export function shareBetweenProcesses(database: Database): void {
  const deadline = Date.now() + busyTimeoutMs;
  for (;;) {
    try {
      database.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      // When two processes switch a new file at once, SQLite fails one without waiting.
      if (systemCode(error) !== 'SQLITE_BUSY' || Date.now() > deadline) throw error;
    }
  }
}

/** Runs brief work while no other process does. The lock is the system's, so it ends with its process. */
export function exclusively(lockFile: string, work: () => void): void {
  const lock = openSqlite(lockFile);
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
    work();
  } finally {
    lock.close();
  }
}

/** Runs a transaction unless it would have to wait for another writer. Says whether it ran. */
export function unlessBusy(database: Database, transaction: () => void): boolean {
  database.exec('PRAGMA busy_timeout = 0');
  try {
    transaction();
    return true;
  } catch (error) {
    if (systemCode(error)?.startsWith('SQLITE_BUSY')) return false;
    throw error;
  } finally {
    database.exec(`PRAGMA busy_timeout = ${busyTimeoutMs}`);
  }
}

export function formatVersionOf(database: Database): number {
  return Number(database.pragma('user_version', { simple: true }));
}
