import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { base, stewardProject } from '../support/projects.ts';
import { expect, test } from './support/fixture.ts';
import { inspect } from './support/inspect.ts';

test('reads and refusals appear live, and can be filtered, exported and cleared', async ({
  launch,
  folder,
}) => {
  const steward = await launch({ projects: [folder('shop', stewardProject())] });
  const { page } = steward;
  const rows = page.getByRole('region', { name: 'Activity' }).getByRole('button');
  const client = await steward.client(await steward.cli('token', 'create', '=SUM(1)'));
  await steward.open('Activity');
  await client.call('read_file', { project_id: 'shop', path: `${base}/registry.md` });
  await client.call('read_file', { project_id: 'shop', path: 'README.md' });
  await expect(rows).toHaveText([/^Refused.*README\.md.*Not shared/, /^Read.*registry\.md.*\d B$/]);

  await page.getByRole('searchbox').fill('registry');
  await expect(rows).toHaveCount(1);
  await rows.click();
  await expect(page.getByRole('dialog')).toContainText('Local URL');
  await inspect(page, 'details');
  await page.keyboard.press('Escape');
  await page.getByRole('searchbox').clear();
  await page.getByLabel('Outcome').selectOption('Refused');
  await expect(rows).toHaveText([/README\.md/]);

  const file = join(folder('exports'), 'activity.csv');
  await steward.pick(file);
  await page.getByRole('button', { name: 'Export…' }).click();
  await expect(page.getByText('Activity exported')).toBeVisible();
  const [, ...lines] = readFileSync(file, 'utf8').trimEnd().split('\r\n');
  expect(lines).toEqual([
    expect.stringContaining(`"'=SUM(1)","local","read_file","shop","README.md",0,"refused"`),
  ]);

  await page.getByLabel('Outcome').selectOption('All outcomes');
  await page.getByRole('button', { name: 'Clear' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Clear' }).click();
  await expect(page.getByText('No requests yet')).toBeVisible();
});
