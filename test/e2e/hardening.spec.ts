import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from './support/fixture.ts';

/** A server that stands for the web, and remembers who asked it for anything. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  web: async ({}, use) => {
    const requests = [];
    const server = createServer((request, response) => response.end(String(requests.push(request.url))));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({ requests, origin: `http://127.0.0.1:${server.address().port}` });
    server.close();
  },
});

test('a document with scripts, raw HTML and remote images runs and loads nothing', async ({
  steward,
  folder,
  web,
}) => {
  const { page } = steward;
  const document = `# Trap

<script>window.ran = true</script>

<img src="${web.origin}/raw" onerror="window.ran = true"><iframe src="${web.origin}/frame"></iframe>

<link rel="stylesheet" href="${web.origin}/style"><meta http-equiv="refresh" content="0;url=${web.origin}/go">

![pixel](${web.origin}/image) [script](javascript:window.ran=true) [file](file:///etc/hosts)
[plain](${web.origin}/link) [scheme](oppen-steward://x) [secure](https://example.com/page)
`;
  await steward.drop(folder('trap', { 'docs/adr/0001-trap.md': document }));
  const preview = page.getByRole('region', { name: 'File as a client gets it' });
  await expect(preview).toContainText('<script>window.ran = true</script>');
  await expect(preview.locator('script, img, iframe, link, meta')).toHaveCount(0);
  await expect(preview.getByRole('link')).toHaveText(['secure']);

  for (const name of ['plain', 'scheme', 'secure']) await preview.getByText(name, { exact: true }).click();
  await expect.poll(steward.opened).toEqual(['https://example.com/page']);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(web.requests).toEqual([]);
});

test('the page has no Node, and can neither load, run nor go to anything else', async ({ steward, web }) => {
  const { page, app } = steward;
  const outcome = await page.evaluate(
    async (urls) => {
      const script = document.createElement('script');
      script.textContent = 'window.ran = true';
      document.head.append(script);
      const loaded = await Promise.allSettled(urls.map((url) => fetch(url, { mode: 'no-cors' })));
      const popup = window.open(urls[0]);
      const permission = await Notification.requestPermission();
      location.href = urls[0];
      await new Promise((resolve) => setTimeout(resolve, 500));
      return {
        node: [typeof require, typeof process],
        ran: window.ran ?? false,
        loaded: loaded.map(({ status }) => status),
        popup,
        permission,
      };
    },
    [web.origin, pathToFileURL(resolve('package.json')).href],
  );
  expect(outcome).toEqual({
    node: ['undefined', 'undefined'],
    ran: false,
    loaded: ['rejected', 'rejected'],
    popup: null,
    permission: 'denied',
  });
  expect(
    await app.evaluate(({ webContents }) => webContents.getAllWebContents().map((each) => each.getURL())),
  ).toEqual(['app://steward/']);
  expect(web.requests).toEqual([]);
  expect(steward.consoleErrors.splice(0).join()).toContain('Content Security Policy');
});

test('calls are checked: their name, their input and their sender', async ({ launch }) => {
  const steward = await launch({ env: { CONTROL_PLANE_API_KEY: 'the-runtime-key' } });
  const ask = (name, input) =>
    steward.page.evaluate(([name, input]) => window.steward.call(name, input), [name, input]);
  expect(await ask('constructor')).toMatchObject({ code: 'not_found' });
  expect(await ask('projects:add', 'relative')).toMatchObject({ code: 'invalid_input' });
  expect(await ask('app:open-link', 'file:///etc/hosts')).toMatchObject({ code: 'invalid_input' });
  expect(await ask('settings:update', { tunnel_client: '/bin/sh' })).toMatchObject({ code: 'invalid_input' });
  expect(JSON.stringify(await ask('settings:get'))).not.toContain('the-runtime-key');

  const fromAnotherWindow = await steward.app.evaluate(async ({ BrowserWindow }, preload) => {
    const other = new BrowserWindow({ show: false, webPreferences: { preload, partition: 'window' } });
    await other.loadURL('app://steward/');
    return other.webContents.executeJavaScript("window.steward.call('app:state')");
  }, resolve('out/preload/preload.cjs'));
  expect(fromAnotherWindow).toMatchObject({ code: 'not_allowed' });
});

test('Markdown is formatted, and text built to overwhelm a parser is shown as it is', async ({
  steward,
  folder,
}) => {
  const { page } = steward;
  const ordinary = '# Title\n\n3. **one**\n4. `two`\n\n| a |\n| - |\n| b |\n\n```\n<x>\n```\n';
  const hostile = {
    'quotes.md': '>'.repeat(50_000),
    'lists.md': `${'- '.repeat(25_000)}a`,
    'stars.md': `${'*'.repeat(25_000)}a${'*'.repeat(25_000)}`,
  };
  const files = Object.entries({ 'a.md': ordinary, ...hostile }).map(([name, text]) => [
    `docs/adr/${name}`,
    text,
  ]);
  await steward.drop(folder('shop', Object.fromEntries(files)));
  const preview = page.getByRole('region', { name: 'File as a client gets it' });
  await expect(preview.locator('h3, ol[start="3"] :is(strong, code), th, td, pre')).toHaveText([
    'Title',
    'one',
    'two',
    'a',
    'b',
    '<x>',
  ]);
  for (const [name, text] of Object.entries(hostile)) {
    await page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
    await expect(preview.locator('pre')).toHaveText(text);
  }
});
