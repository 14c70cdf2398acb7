import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, test } from './support/fixture.ts';
import { inspect } from './support/inspect.ts';
import { isListening } from './support/steward.ts';
import { connectClient } from './support/window.ts';

const inside = '.steward/Discussion';
const postgres =
  '# Why Postgres?\n\nWe compared three stores.\n\n- Orders need transactions.\n- The team knows it well.\n\n**Decision:** Postgres, reviewed in June.\n';
const tree = {
  [`${inside}/D-000001__Why Postgres.md`]: postgres,
  [`${inside}/D-000002__部署方式讨论.md`]: '# 部署方式\n\n使用容器部署。\n',
};

test('the tray and the window switch the mode, and a client sees it at once', async ({ launch, folder }) => {
  const steward = await launch({ projects: [folder('shop')] });
  const client = await steward.client();
  const tools = async () => (await client.tools()).tools.filter(({ name }) => name.includes('discussion'));
  await steward.open('Discussions');
  await expect(steward.page.getByText('No discussions yet')).toBeVisible();
  await inspect(steward.page, 'empty');
  expect(await tools()).toEqual([]);
  await steward.tray.click('discussions-write');
  await expect(steward.page.getByRole('radio', { name: 'Read and save' })).toBeChecked();
  expect(await tools()).toHaveLength(5);
  await steward.page.getByRole('radio', { name: 'Read only' }).click();
  await expect.poll(() => steward.tray.item('discussions-read')).toMatchObject({ checked: true });
  expect(await tools()).toHaveLength(2);
});

test('a mode that the environment fixes is locked in both', async ({ launch }) => {
  const { open, page, tray } = await launch({ env: { OPPEN_DISCUSSION_MODE: 'read' } });
  await open('Discussions');
  await expect(page.getByText('Set by OPPEN_DISCUSSION_MODE')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Off' })).toBeDisabled();
  expect(await tray.item('discussions-write')).toMatchObject({ enabled: false });
  await inspect(page, 'no-project');
});

test('the tray saves the clipboard with discussions off, and a refusal keeps the text', async ({
  launch,
  folder,
}) => {
  const shop = folder('shop');
  const steward = await launch({ projects: [folder('blog'), shop], args: ['--hidden'] });
  await steward.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), postgres);
  await steward.tray.click('save-clipboard');
  const page = await steward.app.firstWindow();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByLabel('Topic')).toHaveValue('Why Postgres?');
  await dialog.getByLabel('Project').selectOption('shop');
  await inspect(page, 'save');
  await dialog.getByLabel('Text').fill('x'.repeat(262_145));
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByRole('alert')).toContainText('past the limit');
  await expect(dialog.getByLabel('Text')).toHaveValue(/^x{262145}$/);
  await dialog.getByLabel('Text').fill(postgres);
  await dialog.getByLabel('Topic').press('Enter');
  await expect(page.getByRole('region', { name: 'Text of the discussion' })).toContainText('three stores');
  const file = join(shop, inside, 'D-000001__Why Postgres.md');
  expect(readFileSync(file, 'utf8')).toBe(postgres);
  await page.getByRole('button', { name: 'Show the file' }).click();
  await expect.poll(steward.opened).toEqual([file]);
});

test("the owner searches, compares a client's edit, restores the text and erases the versions", async ({
  launch,
  folder,
}) => {
  const shop = folder('shop', { ...tree, [`${inside}/D-000003__Old.md`]: Buffer.from([0xff, 0xfe]) });
  const steward = await launch({ projects: [shop, folder('blog')], settings: { discussion_mode: 'write' } });
  const { page } = steward;
  const text = page.getByRole('region', { name: 'Text of the discussion' });
  await steward.open('Discussions');
  await page.getByRole('button', { name: 'See why' }).click();
  await expect(page.getByRole('dialog')).toContainText('D-000003__Old.md is not UTF-8');
  await page.keyboard.press('Escape');
  await page.getByRole('searchbox').fill('容器');
  await expect(page.getByText('1 discussion', { exact: true })).toBeVisible();
  await expect(text).toContainText('使用容器部署');
  await page.getByRole('searchbox').fill('');
  await page.getByRole('button', { name: /Why Postgres/ }).click();

  const client = await steward.client();
  const first = { project_id: 'shop', discussion_id: 'D-000001' };
  const { structuredContent } = await client.call('read_discussion', first);
  await client.call('edit_discussion', {
    request_id: randomUUID(),
    ...first,
    content: postgres.replace('June', 'March'),
    description: 'Postgres for orders; the review moves to March',
    expected_revision: structuredContent.revision,
  });
  await expect(text).toContainText('reviewed in March');
  await inspect(page, 'reading');

  await page.getByRole('button', { name: '1 earlier version' }).click();
  await expect(page.getByRole('deletion')).toHaveText(/reviewed in June/);
  await expect(page.getByRole('insertion')).toHaveText(/reviewed in March/);
  await inspect(page, 'versions');
  await page.getByRole('button', { name: 'Restore this version' }).click();
  await expect(text).toContainText('reviewed in June');

  await page.getByRole('button', { name: '2 earlier versions' }).click();
  await page.getByRole('button', { name: 'Erase versions…' }).click();
  await page.getByRole('button', { name: 'Erase', exact: true }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('button', { name: /\d earlier version/ })).toHaveCount(0);
  expect(readFileSync(join(shop, inside, 'D-000001__Why Postgres.md'), 'utf8')).toBe(postgres);
});

test('a memory note is restored from its preview', async ({ launch, folder }) => {
  const shop = folder('shop', { 'docs/memory/backlog.md': 'First\n' });
  const steward = await launch({ projects: [{ path: shop, memory_write: true }] });
  const note = { project_id: 'shop', section: 'backlog', content: 'Second\n', confirmWrite: true };
  await (await steward.client()).call('update_project_memory', note);
  await steward.open('Projects');
  await steward.page.getByRole('button', { name: /shop/ }).click();
  await steward.page.getByRole('button', { name: '1 earlier version' }).click();
  await expect(steward.page.getByRole('insertion').last()).toContainText('Second');
  await steward.page.getByRole('button', { name: 'Restore this version' }).click();
  await expect.poll(() => readFileSync(join(shop, 'docs/memory/backlog.md'), 'utf8')).toBe('First\n');
});

test("a remote client's tool list is called out of date until it is fetched again", async ({
  launch,
  folder,
}) => {
  const options = {
    projects: [folder('shop', tree)],
    settings: { public_url: 'https://steward.example.com' },
  };
  const first = await launch(options);
  const token = await first.cli('token', 'create', 'ChatGPT', '--remote');
  // What the owner's proxy sends to the loopback port.
  const fetchTools = async () => {
    await expect.poll(() => isListening(first.url)).toBe(true);
    const headers = { Authorization: `Bearer ${token}`, 'X-Forwarded-For': '192.0.2.1' };
    const client = await connectClient(
      new StreamableHTTPClientTransport(new URL(first.url), { requestInit: { headers } }),
    );
    await client.tools();
  };
  await fetchTools();
  await first.open('Discussions');
  await first.page.getByRole('radio', { name: 'Read and save' }).click();
  await expect(first.page.getByText('The tool list is out of date in ChatGPT')).toBeVisible();
  await inspect(first.page, 'outdated');
  await first.quit();

  const notice = (await launch()).page.getByText('The tool list is out of date in ChatGPT');
  await expect(notice).toBeVisible();
  await fetchTools();
  await expect(notice).toBeHidden();
});

for (const [language, screen, save] of [
  ['zh-CN', '讨论', '保存粘贴的文本'],
  ['pt-BR', 'Discussões', 'Salvar texto colado'],
]) {
  test(`the screen fits the smallest window in ${language}`, async ({ launch, folder }) => {
    const settings = { language, discussion_mode: 'write' };
    const { app, page, open } = await launch({ projects: [folder('shop', tree), folder('blog')], settings });
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(760, 520));
    await open(screen);
    await page.getByRole('button', { name: /Why Postgres/ }).click();
    await expect(page.getByText('We compared three stores.')).toBeVisible();
    await inspect(page, 'small');
    await page.getByRole('button', { name: save }).click();
    await inspect(page, 'small-save');
  });
}
