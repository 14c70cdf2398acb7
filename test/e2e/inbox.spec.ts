import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { stewardProject } from '../support/projects.ts';
import { writeTree } from '../support/tree.ts';
import { expect, test } from './support/fixture.ts';
import { inspect } from './support/inspect.ts';

const record = (title, status, why) =>
  `# ${title}\n\nDate: 2024-03-05\n\n## Status\n\n${status}\n\n## Context\n\n${why}\n\n## Decision\n\nWe will ${title.toLowerCase()}.\n`;
const api = {
  'docs/adr/0001-cron.md': record(
    'Send invoices from cron',
    'Superseded by ADR-2',
    'One job a night is enough.',
  ),
  'docs/adr/0002-queue.md': record(
    'Queue the work in Redis',
    'Accepted',
    'Customers want them within the hour.',
  ),
  'docs/adr/0003-outbox.md': record(
    'Write to an outbox table',
    'Accepted. Supersedes ADR-2',
    'A restart lost jobs.',
  ),
  'docs/adr/0004-tenants.md': record('Give each tenant a schema', 'Proposed', 'Exports are slow.'),
};
const shop = stewardProject({
  decisions: [{ title: '改用单机部署', why: '两个人维护不起集群。' }],
  items: [
    { title: 'Rehearse a restore' },
    { title: 'Pick a carrier before the sale', blocking: true, needed: 'Choose by Friday.' },
  ],
});
const rows = (page, name) => page.getByRole('region', { name, exact: true }).getByRole('button');

test('the inbox lists what is waiting, blocking first, and follows the files', async ({ launch, folder }) => {
  const projects = [folder('api', api), folder('shop', shop), folder('bare')];
  const { page, open } = await launch({ projects });
  await open('Inbox');
  await expect(rows(page, 'Open items')).toHaveText([/^Pick a carrier/, /^Give each tenant/, /^Rehearse/]);
  await expect(page.getByText('Choose by Friday.')).toBeVisible();
  await inspect(page, 'items');

  await page.getByRole('button', { name: 'See why' }).click();
  await expect(page.getByRole('dialog')).toContainText('bareIt shares no decision records');
  await inspect(page, 'gaps');
  await page.keyboard.press('Escape');

  await page.getByRole('combobox', { name: 'Project' }).selectOption('api');
  await expect(rows(page, 'Open items')).toHaveCount(1);
  rmSync(join(projects[0], 'docs/adr/0004-tenants.md'));
  await expect(page.getByText('Nothing is waiting')).toBeVisible();
  writeTree(projects[0], { 'docs/memory/pending.md': '- Renew the domain' });
  await expect(rows(page, 'Open items')).toHaveText([/^Renew the domain/]);
});

test('a question finds a decision, with the chain that replaced it', async ({ launch, folder }) => {
  const { page, open } = await launch({ projects: [folder('api', api), folder('shop', shop)] });
  await open('Inbox');
  await page.getByRole('radio', { name: 'Decisions' }).click();
  await expect(rows(page, 'Decisions')).toHaveCount(5);
  const details = page.getByRole('region', { name: 'Details' });

  await page.getByRole('searchbox').fill('Why did we send invoices from cron?');
  await expect(details.getByRole('listitem')).toHaveText([/Redis.*Superseded/, /outbox.*Holds today/]);
  await inspect(page, 'chain');
  await details.getByRole('button', { name: /outbox/ }).press('Enter');
  await expect(details).toContainText('A restart lost jobs.');
  await expect(details).toBeFocused();
  await details.getByRole('button', { name: 'Read the document' }).click();
  await expect(page.getByRole('dialog')).toContainText('Accepted. Supersedes ADR-2');
  await inspect(page, 'document');
  await page.keyboard.press('Escape');

  await page.getByRole('searchbox').fill('集群');
  await expect(details).toContainText('两个人维护不起集群。');
  await page.getByRole('combobox', { name: 'Status' }).selectOption('Rejected');
  await expect(page.getByText('No decision matches')).toBeVisible();
});

test('a long list grows on request, and an empty inbox offers to add a project', async ({
  steward,
  folder,
}) => {
  const { page } = steward;
  await steward.open('Inbox');
  await expect(page.getByText('No projects yet')).toBeVisible();
  await inspect(page, 'empty');
  const work = Array.from({ length: 300 }, (_, at) => `- Task ${at}`).join('\n');
  await steward.drop(folder('busy', { 'docs/memory/backlog.md': work }));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('busy');
  await steward.open('Inbox');
  await expect(page.getByText('200 of 300')).toBeVisible();
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(page.getByText('300 of 300')).toBeVisible();
});

for (const [language, inbox, decisions] of [
  ['zh-CN', '待办', '决策'],
  ['pt-BR', 'Pendências', 'Decisões'],
]) {
  test(`the inbox fits the smallest window in ${language}`, async ({ launch, folder }) => {
    const projects = [folder('api', api), folder('shop', shop), folder('bare')];
    const { page, app, open } = await launch({ projects, settings: { language } });
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(760, 520));
    await open(inbox);
    await expect(page.getByText('Choose by Friday.')).toBeVisible();
    await inspect(page, 'items');
    await page.getByRole('radio', { name: decisions }).click();
    await page.getByRole('searchbox').fill('cron');
    await expect(page.getByText('One job a night is enough.')).toBeAttached();
    await inspect(page, 'chain');
  });
}
