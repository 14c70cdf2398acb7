import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { chromium } from '@playwright/test';
import { stdioCommand } from '../../src/main/clients/stdio-command.ts';
import { freePort } from '../support/free-port.ts';
import { stewardProject } from '../support/projects.ts';
import { expect, test } from './support/fixture.ts';
import { httpClient, prepareHome } from './support/steward.ts';
import { connectClient, drop, openScreen } from './support/window.ts';

const program = resolve(process.env.STEWARD_APP ?? 'dist/linux-unpacked/steward-desktop');
// So many documents are indexed on a thread, whose file has to load from inside the archive.
const routine = Array.from({ length: 199 }, (_, at) => ({ title: `Routine matter ${at}` }));
const shop = stewardProject({ decisions: [...routine, { title: 'Deploy on Fridays' }] });

/** An index that cannot be written is kept in memory, with no thread, and gives the same answers. */
function isIndexedOnDisk(state) {
  const folder = join(state, 'index');
  const stored = Buffer.concat(readdirSync(folder).map((name) => readFileSync(join(folder, name))));
  return routine.every(({ title }) => stored.includes(title));
}

async function expectAnswers(client) {
  expect(JSON.stringify(await client.call('search', { query: 'fridays' }))).toContain('Deploy on Fridays');
  const { structuredContent } = await client.call('search_in_project', {
    project_id: 'api',
    query: 'freeShipping',
  });
  expect(structuredContent.matches).toMatchObject([{ path: 'src/cart.js', line: 1 }]);
  await client.close();
}

test('the packaged app takes a folder, and serves search and grep over HTTP and stdio', async ({
  folder,
}) => {
  const api = folder('api', { 'src/cart.js': 'export const freeShippingFrom = 40;\n' });
  const { env, url, state } = await prepareHome(folder('home'), {
    projects: [{ path: api, share: 'source' }],
  });
  // Its fuses forbid the Node debugger that Playwright launches with, so only the window is driven.
  const port = await freePort();
  const app = spawn(program, ['--no-sandbox', `--remote-debugging-port=${port}`], { env, stdio: 'ignore' });
  const ended = once(app, 'exit');
  try {
    const debuggerUrl = `http://127.0.0.1:${port}`;
    const pages = () => fetch(`${debuggerUrl}/json`).then((reply) => reply.text(), String);
    await expect.poll(pages).toContain('app://steward/');
    const [page] = (await chromium.connectOverCDP(debuggerUrl)).contexts()[0].pages();
    await drop(page, [folder('shop', shop)]);
    await expect(page.getByText('200 decisions')).toBeVisible();

    await openScreen(page, 'Connect');
    await page.getByRole('button', { name: 'Another app' }).click();
    await page.getByRole('button', { name: 'Create access token' }).click();
    const shown = (name) => page.getByRole('figure', { name }).locator('code').textContent();
    await expectAnswers(await httpClient(url, await shown('Access token')));

    await page.getByRole('radio', { name: 'Starts Steward itself' }).click();
    const stdio = JSON.parse(await shown('configuration')).mcpServers.steward;
    expect(stdio.command).toBe(program);
    await page.keyboard.press('Escape');
    await openScreen(page, 'Settings');
    // The window may be gone before the click is reported.
    await page
      .getByRole('button', { name: 'Quit Steward' })
      .evaluate((quit) => void setTimeout(() => quit.click(), 100));
    expect(await ended).toEqual([0, null]);
    expect(isIndexedOnDisk(state)).toBe(true);

    rmSync(join(state, 'index'), { recursive: true });
    await expectAnswers(await connectClient(new StdioClientTransport(stdio)));
    expect(isIndexedOnDisk(state)).toBe(true);

    if (process.platform === 'linux') {
      // An AppImage's launcher passes its arguments on to this same program.
      const viaAppImage = stdioCommand({
        executable: '',
        appPath: '',
        appImage: program,
        variables: stdio.env,
      });
      await expectAnswers(await connectClient(new StdioClientTransport(viaAppImage)));
    }
  } finally {
    app.kill();
    await ended;
  }
});
