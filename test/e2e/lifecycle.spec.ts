import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import electron from 'electron';
import { stewardProject } from '../support/projects.ts';
import { expect, test } from './support/fixture.ts';
import { isListening } from './support/steward.ts';

const renderers = ({ app }) =>
  app.evaluate(({ app }) => app.getAppMetrics().filter(({ type }) => type === 'Tab').length);

test('a hidden start serves with no window; a second launch opens it; closing it frees its process', async ({
  launch,
}) => {
  const steward = await launch({ args: ['--hidden'] });
  await expect.poll(() => isListening(steward.url)).toBe(true);
  await steward.launchAgain('--hidden');
  expect(await renderers(steward)).toBe(0);

  await steward.launchAgain();
  const page = await steward.app.firstWindow();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Connect');
  await steward.launchAgain();
  expect(steward.app.windows()).toHaveLength(1);

  await steward.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await expect.poll(() => renderers(steward)).toBe(0);
  expect(await isListening(steward.url)).toBe(true);

  const reopened = steward.app.waitForEvent('window');
  await steward.tray.click('open');
  await expect((await reopened).getByRole('heading', { name: 'Running' })).toBeVisible();
});

test('Quit in the tray ends the app', async ({ steward }) => {
  const ended = steward.app.waitForEvent('close');
  await steward.tray.click('quit');
  await ended;
  expect(await isListening(steward.url)).toBe(false);
});

test('quitting during a first indexing ends cleanly, and the next launch finishes it', async ({
  launch,
  folder,
}) => {
  const decisions = Array.from({ length: 1500 }, (_, at) => ({ title: `Decision ${at + 1}` }));
  const first = await launch();
  const ended = once(first.app.process(), 'exit');
  await first.app.evaluate(({ app }) => {
    process.once('worker', (thread) => thread.once('message', () => app.quit()));
  });
  await first.cli('projects', 'add', folder('shop', stewardProject({ decisions })));
  expect(await ended).toEqual([0, null]);

  const second = await launch();
  await second.open('Projects');
  await expect(second.page.getByText('1,500 decisions')).toBeVisible();
});

test('a citation link shows that document, and one to a private file shows nothing', async ({
  launch,
  folder,
}) => {
  const shop = stewardProject({ decisions: [{ title: 'Deploy on Fridays', why: 'The shop is quiet.' }] });
  const steward = await launch({ projects: [folder('shop', shop)], args: ['--hidden'] });
  const { structuredContent } = await (await steward.client()).call('search', { query: 'fridays' });
  const citation = await fetch(structuredContent.results[0].url, { headers: { Accept: 'text/html' } });
  const [link] = /oppen-steward:\/\/[^"]+/.exec(await citation.text());

  await steward.launchAgain(link);
  const dialog = (await steward.app.firstWindow()).getByRole('dialog');
  await expect(dialog).toContainText('The shop is quiet.');

  const project = link.slice(0, link.indexOf('/.oppen'));
  for (const other of [`${project}/README.md`, `${project}/../../etc/passwd`, 'oppen-steward://nonsense']) {
    await dialog.getByRole('button', { name: 'Close' }).click();
    await steward.launchAgain(other);
    await expect(dialog).toContainText('leads to nothing that is shared');
  }
});

test('a state folder that cannot be made is reported', async ({ folder }) => {
  const home = folder('home', { file: '' });
  const env = { ...process.env, XDG_CONFIG_HOME: home, OPPEN_STATE_DIR: join(home, 'file/state') };
  const app = spawn(electron, ['--no-sandbox', '.'], { env });
  let said = '';
  app.stderr.on('data', (text) => {
    said += text;
  });
  try {
    await expect.poll(() => said).toContain('Set OPPEN_STATE_DIR');
  } finally {
    // It waits in its error dialog.
    app.kill('SIGKILL');
  }
});
