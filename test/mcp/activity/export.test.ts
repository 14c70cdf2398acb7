import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exportActivity } from '../../../src/mcp/activity/export.ts';
import { home, open } from '../../support/steward.ts';

const call = {
  client: 'Codex',
  grantId: null,
  route: 'stdio',
  tool: 'read_file',
  project: 'shop',
  bytes: 1,
  outcome: 'read',
  reason: null,
};

test('an export has each row once, though calls keep arriving', async () => {
  const { core, root } = open(home());
  for (let at = 0; at < 4500; at++) core.activity.add({ ...call, files: `old-${at}.md` });
  const arriving = setInterval(() => core.activity.add({ ...call, files: 'new.md' }), 0);
  await exportActivity(core.activity, {}, root('out.csv')).finally(() => clearInterval(arriving));

  const names = readFileSync(root('out.csv'), 'utf8').match(/old-\d+/g);
  expect(names).toEqual(Array.from({ length: 4500 }, (_, at) => `old-${4499 - at}`));
});
