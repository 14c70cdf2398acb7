import { writeFile } from 'node:fs/promises';
import type { Activity, ActivityFilter, ActivityRecord } from './activity-record.ts';
import { csvRow, csvStart } from './csv.ts';

const columns = ['client', 'route', 'tool', 'project', 'files', 'bytes', 'outcome', 'reason'] as const;
const rowsPerStep = 2000;

/** Writes the matching rows as CSV, newest first, a step at a time so that calls are served meanwhile. */
export function exportActivity(
  activity: ActivityRecord,
  filter: ActivityFilter,
  file: string,
): Promise<void> {
  const line = (row: Activity): string =>
    csvRow([new Date(row.at).toISOString(), ...columns.map((name) => row[name])]);
  function* text(): Generator<string> {
    yield csvStart + csvRow(['time', ...columns]);
    let oldestWritten = Number.POSITIVE_INFINITY;
    for (let offset = 0; ; offset += rowsPerStep) {
      const { rows } = activity.list(filter, { offset, limit: rowsPerStep });
      // Calls that arrive meanwhile push rows already written into the next step.
      yield rows
        .filter(({ id }) => id < oldestWritten)
        .map(line)
        .join('');
      if (rows.length < rowsPerStep) return;
      oldestWritten = Math.min(oldestWritten, ...rows.map(({ id }) => id));
    }
  }
  return writeFile(file, text(), { mode: 0o600 });
}
