import { once } from 'node:events';
import { createServer } from 'node:net';
import { dirname } from 'node:path';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { freePort } from '../support/free-port.ts';
import { publicUrl } from '../support/oauth.ts';
import { stewardProject } from '../support/projects.ts';
import { expect, test } from './support/fixture.ts';
import { isListening, prepareHome, visitorOf } from './support/steward.ts';
import { connectClient } from './support/window.ts';

const shop = stewardProject({ decisions: [{ title: 'Deploy on Fridays' }] });

test('each first-run step is ticked only once it has happened', async ({ steward, folder }) => {
  const { page } = steward;
  await expect(page.getByText('0 of 4 done')).toBeVisible();
  await steward.drop(folder('shop', shop));
  await expect(page.getByText('Added shop')).toBeVisible();
  await steward.open('Connect');
  await expect(page.getByText('1 of 4 done')).toBeVisible();

  await expect(page.getByText('git sees it')).toBeVisible();
  await page.getByRole('radio', { name: /^Off/ }).click();
  await expect(page.getByText('2 of 4 done')).toBeVisible();

  // Neither choosing a route nor a local client shows that ChatGPT can get through.
  await page.getByRole('radio', { name: /Your own domain/ }).click();
  await expect(page.getByRole('radio', { name: /Your own domain/ })).toBeChecked();
  await (await steward.client()).call('list_projects');
  await steward.open('Activity');
  await expect(page.getByText('1 request')).toBeVisible();
  await steward.open('Connect');
  await expect(page.getByText('2 of 4 done')).toBeVisible();
});

test('a signed-in request ticks the last two steps, for the address that it came by', async ({ launch }) => {
  const steward = await launch({ settings: { public_url: publicUrl } });
  const { page } = steward;
  const web = await visitorOf(steward);
  const { access_token } = await (await web.client()).signIn();
  await expect(page.getByText('0 of 4 done')).toBeVisible();
  await web.call(access_token, 'list_projects');
  await expect(page.getByText('2 of 4 done')).toBeVisible();
  await expect(page.getByText('Last request just now')).toBeVisible();

  await prepareHome(dirname(steward.state), { settings: { public_url: 'https://untried.example.com' } });
  await expect(page.getByText('https://untried.example.com/mcp').first()).toBeVisible();
  await expect(page.getByText('0 of 4 done')).toBeVisible();
});

test('the copied stdio configuration works while the app is stopped, and shows in Activity', async ({
  launch,
  folder,
}) => {
  const steward = await launch({ projects: [folder('shop', shop)] });
  const { page } = steward;
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect.poll(() => isListening(steward.url)).toBe(false);
  await page.getByRole('button', { name: 'Cursor' }).click();
  await page.getByRole('button', { name: 'Copy configuration' }).click();
  await expect(page.getByText('Copied')).toBeVisible();
  await page.keyboard.press('Escape');
  await steward.open('Activity');
  await expect(page.getByText('No requests yet')).toBeVisible();

  const client = await connectClient(
    new StdioClientTransport(JSON.parse(await steward.clipboard()).mcpServers.steward),
  );
  expect(JSON.stringify(await client.call('search', { query: 'fridays' }))).toContain('Deploy on Fridays');
  await expect(page.getByText('1 request')).toBeVisible();
  await client.close();
});

test('a busy port is shown as a problem, and another port mends it', async ({ launch }) => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const steward = await launch({ settings: { port: other.address().port } });
  const { page } = steward;
  await expect(page.getByRole('heading', { name: 'Needs attention' })).toBeVisible();
  await expect(page.getByRole('alert')).toContainText(String(steward.port));

  const port = await freePort();
  await steward.open('Settings');
  await page.getByLabel('Port').fill(String(port));
  await page.getByRole('button', { name: 'Save' }).click();
  await expect.poll(() => isListening(`http://127.0.0.1:${port}`)).toBe(true);
  await expect(page.getByRole('navigation')).toContainText('Running');
  other.close();
});
