import { appendFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { base, canary, stewardProject } from '../support/projects.ts';
import { expect, test } from './support/fixture.ts';

const shop = stewardProject({
  decisions: [{ title: 'Deploy on Fridays', why: 'The shop is quiet.' }],
  items: [{ title: 'Pick a carrier', blocking: true }],
});
const entry = `${base}/Memory/entries/M-0001.md`;
const read = (client, project_id = 'shop') => client.call('read_file', { project_id, path: entry });

test('a dropped folder is read by a client, refused once removed, and back after undo', async ({
  steward,
  folder,
}) => {
  const { page } = steward;
  await steward.drop(folder('shop', shop));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('shop');
  await expect(page.getByText('1 blocking')).toBeVisible();

  await steward.open('Connect');
  await page.getByRole('button', { name: 'Another app' }).click();
  await page.getByRole('button', { name: 'Create access token' }).click();
  await page.getByRole('button', { name: 'Copy Access token' }).click();
  await expect(page.getByText('Copied')).toBeVisible();
  const client = await steward.client(await steward.clipboard());
  expect(JSON.stringify(await read(client))).toContain('The shop is quiet.');

  await page.keyboard.press('Escape');
  await steward.open('Projects');
  await page.getByRole('button', { name: /^shop/ }).click();
  await page.getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('Nothing is shared yet')).toBeVisible();
  expect((await read(client)).isError).toBe(true);

  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('button', { name: /^shop/ })).toBeVisible();
  expect((await read(client)).isError).toBeFalsy();
});

test('the preview lists what a client can read, with its masked text', async ({ steward, folder }) => {
  const { page } = steward;
  const root = folder('决策 shop', shop);
  appendFileSync(join(root, entry), '\npostgres://shop:hunter2secret@db.example.com/orders\n');
  await steward.pick(root);
  await page.getByRole('button', { name: 'Add project…' }).click();

  const files = page.getByRole('region', { name: 'Shared files' }).getByRole('button');
  await expect(files).toHaveCount(5);
  await files.filter({ hasText: 'M-0001.md' }).click();
  await page.getByRole('button', { name: 'Show exact text' }).click();
  const { structuredContent } = await read(await steward.client(), '决策 shop');
  expect(structuredContent.content).not.toContain('hunter2secret');
  expect(await page.locator('main pre').textContent()).toBe(structuredContent.content);
  await expect(page.getByText('replaced with asterisks')).toBeVisible();
  await expect(page.locator('body')).not.toContainText(canary);
});

test('an exclusion hides a file at once, and a mistaken one is explained', async ({ steward, folder }) => {
  const { page } = steward;
  await steward.drop(folder('shop', shop));
  await page.getByRole('radio', { name: 'Sharing settings' }).click();
  const pattern = page.getByLabel('Pattern to exclude');
  await pattern.fill('./M-0001.md');
  await pattern.press('Enter');
  await expect(page.getByRole('alert')).toContainText('must start at the project');

  await pattern.fill('M-0001.md');
  await pattern.press('Enter');
  const stop = page.getByRole('button', { name: 'Stop excluding M-0001.md' });
  await expect(stop).toBeVisible();
  const client = await steward.client();
  expect((await read(client)).isError).toBe(true);
  await stop.click();
  await expect(stop).toBeHidden();
  expect((await read(client)).isError).toBeFalsy();
});

test('undo puts a pattern back in its place, so that it uncovers nothing', async ({ launch, folder }) => {
  const exclude = ['!*.md', 'M-0001.md'];
  const steward = await launch({ projects: [{ path: folder('shop', shop), exclude }] });
  const { page } = steward;
  await steward.open('Projects');
  await page.getByRole('button', { name: /^shop/ }).click();
  await page.getByRole('radio', { name: 'Sharing settings' }).click();
  const stop = page.getByRole('button', { name: 'Stop excluding !*.md' });
  await stop.click();
  await expect(stop).toBeHidden();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(stop).toBeVisible();
  expect((await read(await steward.client())).isError).toBe(true);
});

test('a moved folder is found again, and a token limited to it still works', async ({ launch, folder }) => {
  const root = folder('shop', shop);
  const steward = await launch({ projects: [root] });
  const client = await steward.client(await steward.cli('token', 'create', 'Narrow', '--project', 'shop'));
  renameSync(root, `${root}-moved`);

  await steward.open('Projects');
  await steward.page.getByRole('button', { name: /Folder not found/ }).click();
  await steward.pick(`${root}-moved`);
  await steward.page.getByRole('button', { name: 'Locate folder…' }).click();
  await expect(steward.page.getByRole('heading', { level: 1 })).toHaveText('shop-moved');
  expect((await read(client, 'shop-moved')).isError).toBeFalsy();
});

test("a located folder's source is shown before it is shared again", async ({ launch, folder }) => {
  const steward = await launch({ projects: [{ path: join(folder('disk'), 'gone'), share: 'source' }] });
  const { page } = steward;
  const client = await steward.client();
  const readSource = () => client.call('read_file', { project_id: 'other', path: 'main.js' });
  await steward.open('Projects');
  await page.getByRole('button', { name: /Folder not found/ }).click();
  await steward.pick(folder('other', { 'main.js': '' }));
  await page.getByRole('button', { name: 'Locate folder…' }).click();
  await expect(page.getByRole('dialog')).toContainText('main.js');
  expect((await readSource()).isError).toBe(true);

  await page.getByRole('button', { name: 'Share source' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await readSource()).isError).toBeFalsy();
});

test('a project that lost its marker shares nothing until the owner accepts it', async ({
  steward,
  folder,
}) => {
  const root = folder('shop', shop);
  await steward.drop(root);
  await expect(steward.page.getByText('5 files')).toBeVisible();
  rmSync(join(root, base), { recursive: true });
  await steward.page.getByRole('button', { name: 'Accept as plain project' }).click();
  await expect(steward.page.getByRole('button', { name: /0001-private\.md/ })).toBeVisible();
});

test('a dropped file is refused with the reason', async ({ steward, folder }) => {
  await steward.drop(join(folder('shop', shop), 'README.md'));
  await expect(steward.page.getByRole('alert')).toContainText('not a folder');
});

test('a broken projects file is shown with its line, and is never overwritten', async ({
  steward,
  folder,
}) => {
  const file = join(steward.state, 'projects.local.json');
  const broken = '{ "projects": [\n"C:\\Users\\me"] }';
  await steward.open('Projects');
  writeFileSync(file, broken);
  await expect(steward.page.getByRole('alert')).toContainText('line 2');
  await expect.poll(() => steward.tray.item('status')).toMatchObject({ label: 'Needs attention' });
  for (const screen of ['Connect', 'Discussions', 'Inbox']) {
    await steward.open(screen);
    await expect(steward.page.getByRole('alert')).toContainText('line 2');
  }
  await steward.drop(folder('shop', shop));
  await expect(steward.page.getByRole('alert')).toHaveCount(2);
  expect(readFileSync(file, 'utf8')).toBe(broken);
});
