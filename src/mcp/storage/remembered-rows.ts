import type { Database } from './sqlite.ts';

/**
 * Remembers the rows that a look-up finds, until their tables change. SQLite itself says when: triggers
 * report this connection's changes, cascades included, and `data_version` those of any other.
 */
export function rememberRows<Row>(
  database: Database,
  tables: readonly string[],
  lookUp: (key: string) => Row | undefined,
): (key: string) => Row | undefined {
  const rows = new Map<string, Row>();
  const forget = `forget_${tables.join('_')}`;
  database.function(forget, () => rows.clear());
  for (const table of tables) {
    for (const change of ['UPDATE', 'DELETE']) {
      database.exec(
        `CREATE TEMP TRIGGER ${forget}_${table}_${change} AFTER ${change} ON ${table} BEGIN SELECT ${forget}(); END`,
      );
    }
  }

  const dataVersion = database.prepare<[], number>('PRAGMA data_version').pluck();
  let seen: number | undefined;
  return (key) => {
    const version = dataVersion.get();
    if (version !== seen) rows.clear();
    seen = version;
    const row = rows.get(key) ?? lookUp(key);
    // A transaction may yet be undone, which no trigger reports.
    if (row && !database.inTransaction) rows.set(key, row);
    return row;
  };
}
