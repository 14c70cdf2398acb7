import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixture.ts';
import { inspect } from './support/inspect.ts';

const tree = {
  '.gitignore': 'dist/\n',
  '.env': 'private',
  'dist/app.js': 'private',
  'orders.csv': 'private',
  'docs/adr/0001-use-sqlite.md': '# Use SQLite\n',
  'notes/salaries.txt': 'private',
  'src/[id].ts': 'export const price = 1;\n',
  'src/i.ts': 'export const price = 2;\n',
  'src/tax/rates.ts': 'export const price = 3;\n',
};

async function openShop({ launch, folder }, entry = {}, settings = {}) {
  const env = { GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: join(folder('git'), 'config') };
  const steward = await launch({ projects: [{ path: folder('shop', tree), ...entry }], settings, env });
  await steward.page
    .getByRole('navigation')
    .getByRole('button', { name: /Projects|项目|Projetos/ })
    .click();
  await steward.page.getByRole('button', { name: /^shop/ }).click();
  const written = () =>
    JSON.parse(readFileSync(join(steward.state, 'projects.local.json'), 'utf8')).projects[0];
  return { ...steward, written };
}

async function ask(client, name: string, given = {}) {
  return (await client.call(name, { project_id: 'shop', ...given })).structuredContent;
}

const listed = async (client) => (await ask(client, 'list_project_files'))?.files.map(({ path }) => path);

test('the level switch shows what becomes visible, and shares just that once confirmed', async ({
  launch,
  folder,
}) => {
  const { page, client, written } = await openShop({ launch, folder });
  await page.getByRole('radio', { name: 'Sharing settings' }).click();
  await expect(page.getByRole('switch', { name: 'Run commands' })).toBeDisabled();
  await inspect(page, 'governance');

  await page.getByRole('radio', { name: /^Source too/ }).click();
  const rows = page.getByRole('region', { name: 'Files that become visible' }).getByRole('listitem');
  await expect(rows).toHaveText([
    /^notes1 file/,
    /^src3 files/,
    '.gitignore',
    'notes/salaries.txt',
    'src/[id].ts',
    'src/i.ts',
    'src/tax/rates.ts',
  ]);
  await inspect(page, 'review');
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(await listed(await client())).toBeUndefined();

  await page.getByRole('radio', { name: /^Source too/ }).click();
  await page.getByRole('button', { name: 'Hide the folder notes' }).click();
  await expect(page.getByText('4 more files')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('5 more files')).toBeVisible();
  await page.getByRole('button', { name: 'Hide the folder notes' }).click();
  await expect(page.getByText('4 more files')).toBeVisible();
  expect(written().share).toBeUndefined();
  await page.getByRole('button', { name: 'Share source' }).click();
  await expect(page.getByText('Source shared')).toBeVisible();
  const reader = await client();
  expect(await listed(reader)).toEqual([
    '.gitignore',
    'docs/adr/0001-use-sqlite.md',
    'src/[id].ts',
    'src/i.ts',
    'src/tax/rates.ts',
  ]);
  expect((await ask(reader, 'search_in_project', { query: 'price' })).matches).toHaveLength(3);
  await page.getByRole('radio', { name: /^Decisions only/ }).click();
  await expect.poll(() => listed(reader)).toBeUndefined();
});

test('one click hides a file or its folder, and undo brings it back', async ({ launch, folder }) => {
  const { page, client } = await openShop({ launch, folder }, { share: 'source' });
  const reader = await client();
  const files = page.getByRole('region', { name: 'Shared files' }).getByRole('button');
  const previewed = () => files.evaluateAll((buttons) => buttons.map(({ title }) => title).sort());
  await expect.poll(previewed).toEqual(await listed(reader));

  await files.filter({ hasText: '[id].ts' }).click();
  await inspect(page, 'preview');
  await page.getByRole('button', { name: 'Hide this file' }).click();
  await expect(files).toHaveCount(5);
  expect((await listed(reader)).filter((path) => path.startsWith('src/'))).toEqual([
    'src/i.ts',
    'src/tax/rates.ts',
  ]);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(files).toHaveCount(6);

  await files.filter({ hasText: 'i.ts' }).click();
  await page.getByRole('button', { name: 'Hide the folder src' }).click();
  await expect(files).toHaveCount(3);
  expect(await previewed()).toEqual(await listed(reader));
});

test('memory writing and commands are switched on, and the command list is edited', async ({
  launch,
  folder,
}) => {
  const { page, client, written } = await openShop({ launch, folder }, { share: 'source' });
  await page.getByRole('radio', { name: 'Sharing settings' }).click();
  await page.getByRole('switch', { name: 'Write memory notes' }).click();
  await expect(page.getByText('without a sandbox')).toBeVisible();
  const commands = page.getByRole('switch', { name: 'Run commands' });
  await commands.click();
  await page.getByRole('button', { name: 'Stop allowing mvn test' }).click();
  await expect(page.getByText('mvn test', { exact: true })).toHaveCount(0);
  await page.getByLabel('Command to allow').fill('node -p 6*7');
  await page.keyboard.press('Enter');
  await expect(page.getByText('node -p 6*7')).toBeVisible();
  await inspect(page, 'commands');
  expect(written()).toMatchObject({ memory_write: true, commands: { length: 8 } });

  const runner = await client();
  const run = (command: string) => ask(runner, 'run_project_command_from_allowlist', { command });
  expect(await run('node -p 6*7')).toMatchObject({ exit_code: 0, output: '42\n' });
  expect(await run('mvn test')).toBeUndefined();
  await commands.click();
  await expect(commands).not.toBeChecked();
  expect(await run('node -p 6*7')).toBeUndefined();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('node -p 6*7')).toBeVisible();
});

for (const [language, source, confirm] of [
  ['zh-CN', '包含源码', '共享源码'],
  ['pt-BR', 'Código-fonte também', 'Compartilhar código-fonte'],
]) {
  test(`source is shared in ${language}`, async ({ launch, folder }) => {
    const { page, written } = await openShop({ launch, folder }, { commands: ['npm test'] }, { language });
    await page.getByRole('radio').nth(1).click();
    await page.getByRole('radio', { name: source }).click();
    await inspect(page, 'review');
    await page.getByRole('button', { name: confirm }).click();
    await expect(page.getByText('npm test')).toBeVisible();
    await inspect(page, 'settings');
    expect(written().share).toBe('source');
  });
}
