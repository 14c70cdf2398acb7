import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { base, stewardProject } from '../support/projects.ts';
import { expect, test } from './support/fixture.ts';
import { inspect } from './support/inspect.ts';

// Every screen, in each language and theme, in the smallest window. The pictures are left in test-results/.

const screens = ['connect', 'projects', 'inbox', 'discussions', 'access', 'activity', 'settings'];
const longName = 'a-project-whose-name-goes-on-for-much-longer-than-any-window-is-wide-and-then-some';

for (const language of ['en', 'zh-CN', 'pt-BR']) {
  const words = (namespace) =>
    JSON.parse(readFileSync(`src/renderer/locales/${language}/${namespace}.json`, 'utf8'));
  const [common, connect, projects] = ['common', 'connect', 'projects'].map(words);

  async function start(launch, { settings, ...options } = {}) {
    const steward = await launch({ ...options, settings: { language, ...settings } });
    await steward.app.evaluate(({ BrowserWindow }) => {
      const [window] = BrowserWindow.getAllWindows();
      window.setSize(...window.getMinimumSize());
    });
    return steward;
  }

  async function tour({ page, open }) {
    for (const screen of screens) {
      await open(common.screens[screen]);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(common.screens[screen]);
      await inspect(page, screen);
    }
  }

  test(`${language}: empty`, async ({ launch }) => tour(await start(launch)));

  test(`${language}: failing`, async ({ launch }) =>
    tour(await start(launch, { projects: [{ path: '.', exclud: [] }], settings: { route: 'tunnel' } })));

  test(`${language}: full`, async ({ launch, folder }) => {
    const bookshop = folder('bookshop');
    cpSync('examples/bookshop', bookshop, { recursive: true });
    const long = folder(longName, stewardProject({ items: [{ title: longName.repeat(2), blocking: true }] }));
    const steward = await start(launch, {
      projects: [
        bookshop,
        { path: long, share: 'source', exclude: ['private/'] },
        join(folder('disk'), 'gone'),
      ],
      settings: { discussion_mode: 'write', public_url: 'https://steward.example.com' },
    });
    const { page, open } = steward;
    const client = await steward.client();
    await client.call('search', { query: 'stock' });
    await client.call('read_file', { project_id: longName, path: `${base}/registry.md` });
    await client.call('read_file', { project_id: 'bookshop', path: 'README.md' });
    const discussion = {
      project_id: 'bookshop',
      topic: 'Shipping costs',
      content: '# Shipping\n\nFree from 40 euros.',
      request_id: 'the-first-save-of-this-test',
    };
    expect(
      (await client.call('create_discussion', { ...discussion, description: 'What to charge' })).isError,
    ).toBeFalsy();
    await tour(steward);

    for (const [name, picture] of [
      ['gone', 'project-problem'],
      ['bookshop', 'project'],
      [longName, 'project-long'],
    ]) {
      await open(common.screens.projects);
      await page.getByRole('button', { name }).click();
      await inspect(page, picture);
    }
    await page.getByRole('radio', { name: projects.tabs.sharing }).click();
    await inspect(page, 'project-sharing');

    await open(common.screens.connect);
    await page.getByRole('button', { name: connect.chatgpt.title }).click();
    await page.getByText('chatgpt.com/plugins').scrollIntoViewIfNeeded();
    await inspect(page, 'chatgpt-step');
    await page.getByRole('button', { name: 'Codex' }).click();
    await inspect(page, 'client');
  });
}
