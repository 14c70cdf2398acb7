import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ownTree } from '../../../src/mcp/processes/process-tree.ts';
import { startMark } from '../../../src/mcp/processes/start-mark.ts';
import { endOrphans, recordChild } from '../../../src/mcp/routes/supervisor/orphans.ts';
import { tempFolder } from '../../support/temp.ts';

test.each([
  { name: 'the child of a dead host is ended', gone: ['host'], survives: false, notes: 0 },
  { name: "a live host's child is left alone", gone: [], survives: true, notes: 1 },
  {
    name: 'a stranger that got the same id is left alone',
    gone: ['host', 'child'],
    survives: true,
    notes: 0,
  },
])('$name', async ({ gone, survives, notes }) => {
  const folder = tempFolder();
  const child = spawn('sleep', ['60'], ownTree);
  onTestFinished(() => void child.kill());
  const scratch = tempFolder({ 'health.url': '' });
  await recordChild(folder, child.pid, scratch);
  const file = join(folder, `${child.pid}.json`);
  const record = JSON.parse(readFileSync(file, 'utf8'));
  for (const who of gone) record[who].started = 'long ago';
  writeFileSync(file, JSON.stringify(record));

  await endOrphans(folder);

  expect(Boolean(await startMark(child.pid))).toBe(survives);
  expect(readdirSync(folder)).toHaveLength(notes);
  expect(existsSync(scratch)).toBe(notes > 0);
});
