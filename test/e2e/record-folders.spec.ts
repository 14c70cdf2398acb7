import { join } from 'node:path';
import { canary, stewardProject } from '../support/projects.ts';
import { expect, test } from './support/fixture.ts';
import { inspect } from './support/inspect.ts';

async function listed(client, tool, field, key) {
  return (await client.call(tool)).structuredContent[field].map((each) => each[key]).sort();
}

test('a record folder is shared only when the owner picks it or accepts a suggestion', async ({
  steward,
  folder,
}) => {
  const { page } = steward;
  const root = folder('api', {
    '.adr-dir': 'design/log\n',
    'README.md': canary,
    'docs/adr/1-a.md': '# Usual',
    'design/log/2-b.md': '# Suggested',
    '设计/3-c.md': '# Picked',
  });
  await steward.drop(root);
  await expect(page.getByText('.adr-dir names design/log')).toBeVisible();
  const client = await steward.client();
  const titles = () => listed(client, 'list_decisions', 'decisions', 'title');
  expect(await titles()).toEqual(['Usual']);
  await inspect(page, 'suggestion');
  await page.getByRole('button', { name: 'Share design/log' }).click();
  await expect.poll(titles).toEqual(['Suggested', 'Usual']);

  await page.getByRole('radio', { name: 'Sharing settings' }).click();
  const pick = async (path) => {
    await steward.pick(path);
    await page.getByRole('button', { name: 'Add folder…' }).click();
  };
  await pick(join(root, '设计'));
  await expect.poll(titles).toEqual(['Picked', 'Suggested', 'Usual']);
  await inspect(page, 'folders');
  await page.getByRole('button', { name: 'Stop sharing design/log' }).click();
  await expect.poll(titles).toEqual(['Picked', 'Usual']);

  await pick(folder('api-other'));
  await expect(page.getByText('That folder is outside this project').first()).toBeVisible();

  const readme = () =>
    client.call('read_file', { project_id: 'api', path: 'README.md' }).then(JSON.stringify);
  await pick(root);
  await expect(page.getByRole('dialog')).toContainText('Share every Markdown file?');
  expect(await readme()).not.toContain(canary);
  await page.getByRole('dialog').getByRole('button', { name: 'Share' }).click();
  await expect.poll(readme).toContain(canary);
  await page.getByRole('button', { name: 'Stop sharing .', exact: true }).click();
  await expect.poll(readme).not.toContain(canary);
});

test('a dropped parent folder offers its children, and adds only those that are ticked', async ({
  steward,
  folder,
}) => {
  const { page } = steward;
  const parent = folder('work', { 'api/docs/adr/1-a.md': '# A', 'web/.git/HEAD': '', 'photos/a.txt': '' });
  folder('work/shop', stewardProject());
  const client = await steward.client();
  const names = () => listed(client, 'list_projects', 'projects', 'name');

  await steward.drop(parent);
  const dialog = page.getByRole('dialog', { name: 'work holds several projects' });
  await expect(dialog.getByRole('listitem')).toHaveText([/^api/, /^shop/, /^web/, 'photos']);
  expect(await names()).toEqual([]);
  await dialog.getByRole('checkbox', { name: 'Select all projects' }).check();
  await dialog.getByRole('checkbox', { name: 'web' }).uncheck();
  await inspect(page, 'checklist');
  await dialog.getByRole('button', { name: 'Add selected (2)' }).click();
  await expect.poll(names).toEqual(['api', 'shop']);

  await steward.drop(parent);
  await expect(dialog.getByRole('checkbox', { name: 'api' })).toBeDisabled();
  await dialog.getByRole('button', { name: 'Add the folder itself' }).click();
  await expect.poll(names).toEqual(['api', 'shop', 'work']);
});
