import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openSamples } from './samples.ts';

const counts = {
  'steward-v3': { decisions: 4, open_items: 2 },
  'stepwise-r-v3': { decisions: 3, open_items: 1 },
  'stepwise-r-v2': { decisions: null, open_items: null },
  'steward-legacy': { decisions: 1, open_items: 1 },
};

it('counts the managed samples, and follows their replacements', async () => {
  const { call } = openSamples(Object.keys(counts));
  expect((await call('list_projects')).projects).toMatchObject(
    Object.entries(counts).map(([name, each]) => ({ name, ...each })),
  );
  const attention = await call('list_attention', { blocking_only: true });
  expect(attention).toMatchObject({ total: 2, not_covered: [{ project: 'stepwise-r-v2' }] });
  expect((await call('list_decisions', { project_id: 'steward-v3' })).decisions).toMatchObject([
    { id: 'M-0004', status: 'active' },
    { id: 'M-0003', status: 'active' },
    { id: 'M-0002', status: 'invalidated', replaced_by: 'M-0004' },
    { id: 'M-0001', status: 'superseded', replaced_by: 'M-0003' },
  ]);
});

it('gives no private text through any tool, whatever path is asked for', async () => {
  const steward = openSamples(Object.keys(counts));
  const answers = [];
  for (const { id, root } of (await steward.call('list_projects')).projects) {
    for (const tool of ['project_overview', 'list_attention', 'list_decisions'])
      answers.push(await steward.call(tool, { project_id: id }));
    for (const path of readdirSync(root, { recursive: true, encoding: 'utf8' })) {
      answers.push(
        await steward.raw('read_file', { project_id: id, path }),
        await steward.raw('list_files', { project_id: id, path }),
      );
      answers.push(await steward.raw('fetch', { id: `oppen-steward://${id}/${path}` }));
    }
  }
  expect((await steward.call('search', { query: 'PRIVATE-CANARY' })).total).toBe(0);
  expect(JSON.stringify(answers)).toContain('Rolling updates remove the restart window.');
  expect(JSON.stringify(answers)).not.toMatch(/PRIVATE-CANARY|M-0099|A-0042/);
});
