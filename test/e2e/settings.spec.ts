import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { base, stewardProject } from '../support/projects.ts';
import { expect, test } from './support/fixture.ts';
import { inspect } from './support/inspect.ts';

test('launch at login is one switch, in the window and in the tray', async ({ steward }) => {
  const toggle = steward.page.getByRole('switch', { name: 'Launch at login' });
  await steward.open('Settings');
  await toggle.click();
  await expect.poll(() => steward.tray.item('launch-at-login')).toMatchObject({ checked: true });
  if (process.platform === 'linux') {
    expect(readFileSync(join(steward.state, '../autostart/steward.desktop'), 'utf8')).toMatch(
      /^Exec=".+ --hidden$/m,
    );
  }
  await expect(toggle).toBeChecked();
  await steward.tray.click('launch-at-login');
  await expect(toggle).not.toBeChecked();
});

test('the language changes in the window and the tray at once', async ({ steward }) => {
  await steward.open('Settings');
  await steward.page.getByLabel('Language').selectOption('简体中文');
  await expect(steward.page.getByRole('heading', { level: 1 })).toHaveText('设置');
  await expect(steward.page.locator('html')).toHaveAttribute('lang', 'zh-CN');
  await expect.poll(() => steward.tray.item('quit')).toMatchObject({ label: '退出 Steward' });
});

test('a value fixed by the environment is locked, with its source', async ({ launch, folder }) => {
  const { page, open, state } = await launch({ env: { OPPEN_SKILL_ROOT: folder('skills') } });
  await open('Settings');
  await expect(page.getByText('Set by OPPEN_SKILL_ROOT in the environment')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Choose…' })).toBeDisabled();
  writeFileSync(join(state, '.env'), 'OPPEN_EXCLUDE_ROOTS=["private"]');
  await expect(page.getByText(`Set by OPPEN_EXCLUDE_ROOTS in ${join(state, '.env')}`)).toBeVisible();
});

test('a port out of range is explained, and not stored', async ({ steward }) => {
  await steward.open('Settings');
  await steward.page.getByLabel('Port').fill('80');
  await steward.page.keyboard.press('Enter');
  await expect(steward.page.getByRole('alert')).toContainText('1024 to 65535');
  expect(JSON.parse(readFileSync(join(steward.state, 'config.json'), 'utf8')).port).toBe(steward.port);
});

test('a folder that is never shared disappears for clients', async ({ launch, folder }) => {
  const root = folder('shop', stewardProject({ decisions: [{ title: 'Deploy on Fridays' }] }));
  const steward = await launch({ projects: [root] });
  const client = await steward.client();
  const found = async () =>
    (await client.call('search', { query: 'fridays' })).structuredContent.results.length;
  expect(await found()).toBe(1);
  await steward.open('Settings');
  await steward.pick(join(root, base, 'Memory'));
  await steward.page.getByRole('button', { name: 'Add folder…' }).click();
  await expect(steward.page.getByRole('button', { name: /^Stop excluding/ })).toBeVisible();
  expect(await found()).toBe(0);
});

test('an import shows what it would share, and shares it only once confirmed', async ({
  steward,
  folder,
}) => {
  const { page } = steward;
  const api = folder('api', { '.git/HEAD': '' });
  await steward.pick(
    folder('old', {
      '.env': `MCP_ALLOWED_ROOTS=../api\nMCP_ENABLE_COMMANDS=true\nMCP_AUTH_TOKEN=${'x'.repeat(20)}\nOPPEN_DISCUSSION_MODE=read`,
    }),
  );
  await steward.open('Settings');
  await page.getByRole('button', { name: 'Import…' }).click();
  for (const text of [api, 'Source shared', 'Runs commands', 'Read only', 'MCP_AUTH_TOKEN'])
    await expect(page.getByRole('dialog')).toContainText(text);
  await inspect(page, 'import');
  expect(await steward.cli('projects')).not.toContain(api);

  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await expect(page.getByRole('button', { name: /^api/ })).toContainText('Source shared');
});

test("an import's preview names each option that shares more", async ({ steward, folder }) => {
  const { page } = steward;
  const projects = [
    { path: folder('notes'), records: ['.'] },
    {
      path: folder('api'),
      share: 'source',
      records: ['hr'],
      exclude: ['tmp/', '!*.csv'],
      commands: ['make deploy'],
    },
  ];
  await steward.pick(folder('old', { 'projects.local.json': JSON.stringify({ projects }) }));
  await steward.open('Settings');
  await page.getByRole('button', { name: 'Import…' }).click();
  await expect(page.getByRole('region', { name: 'Projects that will be shared' }).locator('p')).toHaveText([
    'Shares every Markdown file',
    'Excludes tmp/',
    'Does not hide *.csv',
    'Shares the Markdown files in hr',
    'Allows make deploy',
  ]);
  await inspect(page, 'import-options');
});

test('broken settings are shown with their cause, and mending them starts the service', async ({
  launch,
}) => {
  const { page, state, port, opened } = await launch({ settings: { exclude_root: [] } });
  await expect(page.getByRole('alert').first()).toContainText('"exclude_root" is not a setting');
  await inspect(page, 'broken-settings');
  await page.getByRole('button', { name: 'Show file' }).click();
  await expect.poll(opened).toEqual([join(state, 'config.json')]);
  writeFileSync(join(state, 'config.json'), JSON.stringify({ port, language: 'en' }));
  await expect(page.getByRole('heading', { name: 'Running' })).toBeVisible();
});
