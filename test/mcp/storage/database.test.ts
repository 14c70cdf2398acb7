import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openDatabase } from '../../../src/mcp/storage/database.ts';
import { stewardProject } from '../../support/projects.ts';
import { home, open } from '../../support/steward.ts';

const faults = {
  'a newer Steward': (state: string) => openDatabase(state).exec('PRAGMA user_version = 999').close(),
  'SQLITE_CORRUPT). It is damaged': (state: string) => {
    openDatabase(state).close();
    writeFileSync(join(state, 'steward.db'), readFileSync(join(state, 'steward.db')).fill(0xff, 4096));
  },
  'SQLITE_NOTADB). It is damaged': (state: string) =>
    writeFileSync(join(state, 'steward.db'), 'not a database '.repeat(500)),
};

it.each(Object.entries(faults))('leaves a database untouched and says "%s"', async (cause, damage) => {
  const place = home({ it: stewardProject() });
  damage(place.state);
  const before = readFileSync(join(place.state, 'steward.db'));
  const steward = open(place, { MCP_LOG_LEVEL: 'silent' });
  expect(await steward.refusal('list_projects')).toContain(cause);
  expect(await steward.refusal('search', { query: 'registry' })).toContain(cause);
  await steward.core.close();
  expect(readFileSync(join(place.state, 'steward.db')).equals(before)).toBe(true);
});
