import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { runtimeKey, startControlPlane, tunnelId } from '../support/control-plane.ts';
import { canary, stewardProject } from '../support/projects.ts';
import { installTailscale, installTunnelClient, tailnetHost } from '../support/stand-ins/install.ts';
import { test as base, expect } from './support/fixture.ts';
import { inspect } from './support/inspect.ts';

const shop = stewardProject({ items: [{ title: 'Choose a carrier', blocking: true }] });

const test = base.extend({
  /** OpenAI's side, both programs, and the launch options of an app whose tunnel is set up. */
  outside: async ({ folder }, use) => {
    const openai = await startControlPlane();
    const client = installTunnelClient(folder('我的 程序'), { controlPlane: openai.url });
    const tailscale = installTailscale(folder('bin'));
    const env = {
      PATH: tailscale.folder + delimiter + process.env.PATH,
      TERM: 'dumb',
      HTTPS_PROXY: '',
      https_proxy: '',
    };
    const settings = {
      route: 'tunnel',
      tunnel_id: tunnelId,
      tunnel_client: client.path,
      discussion_mode: 'off',
    };
    const projects = [folder('shop', shop)];
    const ready = { projects, settings, env: { ...env, CONTROL_PLANE_API_KEY: runtimeKey } };
    await use({ openai, client, tailscale, env, projects, ready });
    await Promise.all([client.endAll(), tailscale.endAll()]);
    openai.close();
  },
});

const trayShows = (steward, label: string) =>
  expect.poll(async () => (await steward.tray.item('status')).label, { timeout: 60_000 }).toBe(label);
const trayIcon = ({ app }) => app.evaluate(() => observed.trayIcon.toDataURL());

async function paste({ app, page }, label: string, text: string) {
  await app.evaluate(({ clipboard }, text) => clipboard.writeText(text), text);
  await page.getByRole('textbox', { name: label }).press('ControlOrMeta+v');
}

test('an owner sets up the tunnel by pasting and picking, and ChatGPT gets its answer', async ({
  outside,
  launch,
  folder,
}) => {
  const { openai, client, env, projects } = outside;
  const gone = join(folder('downloads'), 'tunnel-client');
  const steward = await launch({ projects, env, settings: { discussion_mode: 'off', tunnel_client: gone } });
  const { page } = steward;
  await page.getByRole('radio', { name: /Secure MCP Tunnel/ }).click();
  await page.getByRole('link', { name: 'Create a tunnel' }).click();
  await expect.poll(steward.opened).toEqual(['https://platform.openai.com/settings/organization/tunnels']);

  await paste(steward, 'Tunnel ID', 'tunnel_123');
  await expect(page.getByRole('alert').filter({ hasText: '32 lower-case' })).toBeVisible();
  await page.getByRole('button', { name: 'Show log' }).scrollIntoViewIfNeeded();
  await inspect(page, 'tunnel-unfinished');
  await paste(steward, 'Tunnel ID', `  ${tunnelId}\n`);
  await paste(steward, 'Runtime key', 'sk-a-key-that-was-deleted');
  await expect(page.getByRole('button', { name: 'Remove key' })).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('tunnel-client was not found');

  await steward.pick(
    installTunnelClient(folder('old'), { controlPlane: openai.url, version: '0.0.10' }).path,
  );
  await page.getByRole('button', { name: 'Choose program' }).click();
  await expect(page.getByText('tunnel-client is too old')).toBeVisible();
  await steward.pick(client.path);
  await page.getByRole('button', { name: 'Choose program' }).click();
  await expect(page.getByRole('alert')).toContainText('OpenAI rejected the key');
  await inspect(page, 'tunnel-bad-key');
  await page.getByRole('button', { name: 'Show log' }).click();
  await expect(page.getByRole('dialog')).toContainText('Incorrect API key provided: [hidden]');
  await inspect(page, 'tunnel-log');
  await page.keyboard.press('Escape');

  await paste(steward, 'Runtime key', `${runtimeKey} `);
  await expect(page.getByText('3 of 4 done')).toBeVisible();
  await expect(page.getByText('Choose Tunnel, with no authentication')).toBeVisible();
  await inspect(page, 'tunnel-connected');
  expect(await openai.discover()).toMatchObject({ status: 200 });
  const { result } = await openai.callTool('list_attention');
  expect(result.structuredContent.items).toMatchObject([{ title: 'Choose a carrier' }]);
  await expect(page.getByText('Last request just now')).toBeVisible();
  await steward.open('Activity');
  await expect(page.getByRole('button', { name: /ChatGPT tunnel/ })).toBeVisible();
  await steward.tray.click('copy');
  await expect.poll(steward.clipboard).toBe(tunnelId);
});

test('the saved key outlasts a relaunch, reaches no reply or other file, and can be removed', async ({
  outside,
  launch,
}) => {
  const { client, ready, env } = outside;
  const options = { ...ready, env: { ...env, MCP_LOG_LEVEL: 'debug' } };
  const first = await launch(options);
  await paste(first, 'Runtime key', runtimeKey);
  await trayShows(first, 'Connected');
  await first.quit();
  expect(await client.running()).toEqual([]);

  const steward = await launch(options);
  const { page, state } = steward;
  await trayShows(steward, 'Connected');
  const reads = [
    'app:state',
    'settings:get',
    'connect:evidence',
    'connect:tunnel',
    'tunnel:client',
    'route:log',
  ];
  const replies = await page.evaluate(
    (names) => Promise.all(names.map((name) => window.steward.call(name))),
    reads,
  );
  expect(replies.every(({ ok }) => ok)).toBe(true);
  expect(JSON.stringify([replies, client.launches().map(({ args }) => args)])).not.toContain(runtimeKey);
  const holders = () =>
    readdirSync(state, { recursive: true, withFileTypes: true })
      .filter(
        (entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(runtimeKey),
      )
      .map(({ name }) => name);
  // Playwright starts Electron without a keyring.
  expect(holders()).toEqual(['tunnel-key.txt']);
  expect(statSync(join(state, 'tunnel-key.txt')).mode & 0o777).toBe(0o600);

  await page.getByRole('button', { name: /Choose how ChatGPT/ }).click();
  await expect(page.getByText('no keyring is available')).toBeVisible();
  await page.getByRole('button', { name: 'Remove key' }).click();
  await expect.poll(client.running).toEqual([]);
  expect(holders()).toEqual([]);
});

test('the window and the tray tell each fault and the recovery, and a long outage is notified', async ({
  outside,
  launch,
}) => {
  const { openai, client, ready } = outside;
  openai.failWith('hold');
  const steward = await launch(ready);
  const { page, app } = steward;
  const icons = new Set();
  const reaches = async (label: string) => {
    await trayShows(steward, label);
    icons.add(await trayIcon(steward));
  };
  await expect.poll(client.running).toHaveLength(1);
  await reaches('Connecting…');

  openai.failWith(undefined);
  await app.evaluate(({ powerMonitor }) => void powerMonitor.emit('resume'));
  await reaches('Connected');
  expect(await client.running()).toEqual([client.launches()[1].pid]);

  await app.evaluate(() => {
    const original = setTimeout;
    globalThis.setTimeout = (run, ms, ...rest) => original(run, ms === 120_000 ? 1 : ms, ...rest);
  });
  openai.failWith('drop');
  await expect(page.getByRole('alert')).toContainText('OpenAI cannot be reached');
  await reaches('Needs attention');
  openai.failWith({ status: 401, code: 'tunnel_use_forbidden' });
  await expect(page.getByRole('alert')).toContainText('Read and Use');
  const outages = async () =>
    (await steward.notifications()).filter(({ title }) => title === 'Steward is not connected');
  await expect.poll(outages).toHaveLength(1);
  openai.failWith(undefined);
  await reaches('Connected');

  await steward.tray.click('stop');
  await reaches('Stopped');
  await expect.poll(client.running).toEqual([]);
  expect(icons.size).toBe(4);
});

test('source reaches the tunnel only once the owner has widened its grant', async ({ outside, launch }) => {
  const { openai, ready, projects } = outside;
  const steward = await launch({ ...ready, projects: [{ path: projects[0], share: 'source' }] });
  const { page } = steward;
  const read = async () =>
    JSON.stringify(await openai.callTool('read_file', { project_id: 'shop', path: 'README.md' }));
  expect(await read()).not.toContain(canary);

  await steward.open('Access');
  await page.getByRole('button', { name: 'Permissions…' }).click();
  await page.getByLabel('Read source and git').check();
  await page.getByRole('button', { name: 'Save' }).click();

  await expect.poll(read).toContain(canary);
});

test('a child that crashes, exits or hangs is replaced, and rapid Start and Stop leave one', async ({
  outside,
  launch,
}) => {
  test.slow();
  const { client, ready } = outside;
  const steward = await launch(ready);
  const problems = () =>
    readFileSync(join(steward.state, 'logs/steward.log'), 'utf8').match(/(?<=Problem: ).*?\./g);
  for (const [earlier, signal] of ['SIGKILL', 'SIGTERM', 'SIGSTOP'].entries()) {
    await trayShows(steward, 'Connected');
    process.kill(client.launches()[earlier].pid, signal);
    await expect.poll(client.launches, { timeout: 100_000 }).toHaveLength(earlier + 2);
  }
  expect(problems()).toEqual([
    ...Array(2).fill('The program stopped unasked.'),
    'The program stopped working.',
  ]);

  await steward.page.evaluate(async () => {
    for (let round = 0; round < 200; round++) {
      await window.steward.call('connect:set-running', false);
      await window.steward.call('connect:set-running', true);
    }
  });
  await trayShows(steward, 'Connected');
  expect(await client.running()).toHaveLength(1);
});

test("the child gets the system's proxy, and one left by a killed app ends at the next launch", async ({
  outside,
  launch,
}) => {
  const { client, ready } = outside;
  const first = await launch({ ...ready, args: ['--proxy-server=127.0.0.1:1'] });
  await trayShows(first, 'Connected');
  expect(client.launches()[0].env.HTTPS_PROXY).toBe('http://127.0.0.1:1');

  // Playwright's own event waits for its pipes, which the leftover child still holds.
  const exited = once(first.app.process(), 'exit');
  process.kill(await first.app.evaluate(() => process.pid), 'SIGKILL');
  await exited;
  expect(await client.running()).toHaveLength(1);

  await trayShows(await launch(ready), 'Connected');
  expect(await client.running()).toEqual([client.launches()[1].pid]);
});

test('without an organisation Funnel is offered, and starts only once it is confirmed', async ({
  outside,
  launch,
}) => {
  const { openai, client, tailscale, ready } = outside;
  openai.failWith({ status: 401, code: 'tunnel_active_organization_required' });
  const steward = await launch(ready);
  const { page } = steward;
  await page.getByRole('button', { name: 'Use Tailscale Funnel' }).waitFor();
  await inspect(page, 'no-organisation');
  await page.getByRole('button', { name: 'Use Tailscale Funnel' }).click();
  await inspect(page, 'funnel-question');
  expect(tailscale.launches()).toEqual([]);

  await page.getByRole('button', { name: 'Turn on Funnel' }).click();

  await expect(page.getByText('ChatGPT can reach Steward through Tailscale Funnel')).toBeVisible();
  expect(tailscale.launches().map(({ args }) => args[0])).toEqual(['funnel']);
  expect(await client.running()).toEqual([]);
});

test('choosing Tailscale starts Serve, and declining Funnel keeps it', async ({ outside, launch }) => {
  const { tailscale, env, projects } = outside;
  const { page } = await launch({ projects, env, settings: { discussion_mode: 'off' } });
  await page.getByRole('radio', { name: /^Tailscale/ }).click();
  await expect(page.getByText('Your Tailscale devices can connect')).toBeVisible();
  await expect(page.getByText(`https://${tailnetHost}/mcp`)).toBeVisible();

  await page.getByRole('radio', { name: 'The internet (Funnel)' }).click();
  await page.getByRole('button', { name: 'Cancel' }).click();

  await expect(page.getByRole('radio', { name: 'My devices (Serve)' })).toBeChecked();
  await inspect(page, 'tailscale-serve');
  expect(tailscale.launches().map(({ args }) => args[0])).toEqual(['serve']);
});

for (const [language, title, showLog] of [
  ['zh-CN', 'OpenAI 拒绝了该密钥', '查看日志'],
  ['pt-BR', 'A OpenAI recusou a chave', 'Ver log'],
]) {
  test(`a problem and the tunnel's panel are in ${language}, and fit the smallest window`, async ({
    outside,
    launch,
  }) => {
    const { ready } = outside;
    const env = { ...ready.env, CONTROL_PLANE_API_KEY: 'sk-wrong' };
    const { page, app } = await launch({ ...ready, env, settings: { ...ready.settings, language } });
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(760, 520));
    await expect(page.getByRole('alert')).toContainText(title);
    await page.getByRole('button', { name: showLog }).scrollIntoViewIfNeeded();
    await inspect(page, `tunnel-${language}`);
  });
}
