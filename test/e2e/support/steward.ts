import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { _electron, type ElectronApplication, expect, type Page } from '@playwright/test';
import { freePort } from '../../support/free-port.ts';
import { publicUrl, visitor } from '../../support/oauth.ts';
import { writeTree } from '../../support/tree.ts';
import { connectClient, drop, openScreen } from './window.ts';

const run = promisify(execFile);

export interface LaunchOptions {
  /** Entries of the projects file. */
  projects?: unknown[];
  /** Keys of the settings file. */
  settings?: Record<string, unknown>;
  env?: Record<string, string>;
  args?: string[];
}

export type Steward = Awaited<ReturnType<typeof launchSteward>>;

/** A state folder with a free port. One that exists keeps its settings. */
export async function prepareHome(home: string, { projects, settings, env }: LaunchOptions) {
  const state = join(home, 'state');
  const file = join(state, 'config.json');
  const stored = existsSync(file)
    ? JSON.parse(readFileSync(file, 'utf8'))
    : { port: await freePort(), language: 'en' };
  const config = { ...stored, ...settings };
  writeTree(state, {
    'config.json': JSON.stringify(config),
    ...(projects && { 'projects.local.json': JSON.stringify({ projects }) }),
  });
  return {
    state,
    port: config.port,
    url: `http://127.0.0.1:${config.port}/mcp`,
    env: { ...process.env, OPPEN_STATE_DIR: state, XDG_CONFIG_HOME: home, ...env },
  };
}

export function isListening(url: string) {
  return fetch(new URL('/healthz', url)).then(
    ({ ok }) => ok,
    () => false,
  );
}

/** A browser and a client that come by the public URL. */
export async function visitorOf({ url, state }, issuer = publicUrl) {
  await expect.poll(() => isListening(url)).toBe(true);
  return visitor({ origin: new URL(url).origin, state }, issuer);
}

export function httpClient(url: string, token: string) {
  const requestInit = { headers: { Authorization: `Bearer ${token}` } };
  return connectClient(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
}

/** The debugger can interrupt the app mid-task, and Playwright then loses the result to garbage collection. */
function evaluateInOwnTurn(app: ElectronApplication) {
  const evaluate = app.evaluate.bind(app);
  app.evaluate = (work, argument) =>
    evaluate(
      async (electron, [source, argument]) => {
        await new Promise(setImmediate);
        return new Function(`return ${source}`)()(electron, argument);
      },
      [String(work), argument],
    );
}

export async function launchSteward(home: string, options: LaunchOptions) {
  const { env, ...place } = await prepareHome(home, options);
  const { args = [] } = options;
  const app = await _electron.launch({
    args: ['-r', resolve('test/e2e/support/observe-system.cjs'), '.', ...args],
    env,
  });
  evaluateInOwnTurn(app);
  const consoleErrors: string[] = [];
  app.context().on('console', (message) => message.type() === 'error' && consoleErrors.push(message.text()));
  app.context().on('weberror', (error) => consoleErrors.push(String(error.error())));
  await expect.poll(() => app.evaluate(() => observed.trayMenu !== null)).toBe(true);
  const page: Page = args.includes('--hidden') ? undefined : await app.firstWindow();
  await page?.getByRole('navigation').waitFor();

  const cli = async (...words: string[]) =>
    (await run(process.execPath, ['bin/steward.js', ...words], { env })).stdout.trim();
  const trayItem = (id: string) =>
    app.evaluate((_, id) => {
      const item = observed.trayMenu.getMenuItemById(id);
      return item && { label: item.label, checked: item.checked, enabled: item.enabled };
    }, id);

  return {
    ...place,
    app,
    page,
    consoleErrors,
    /** Runs the command line on the same state folder, and gives what it printed. */
    cli,
    open: (screen: string) => openScreen(page, screen),
    drop: (...folders: string[]) => drop(page, folders),
    clipboard: () => app.evaluate(({ clipboard }) => clipboard.readText()),
    /** What the system's file pickers answer from now on. */
    pick: (...filePaths: string[]) =>
      app.evaluate(({ dialog }, filePaths) => {
        dialog.showOpenDialog = async () => ({ canceled: filePaths.length === 0, filePaths });
        dialog.showSaveDialog = async () => ({ canceled: filePaths.length === 0, filePath: filePaths[0] });
      }, filePaths),
    /** The links and files that were handed to the system. */
    opened: () => app.evaluate(() => observed.opened),
    notifications: () =>
      app.evaluate(() => observed.notifications.map(({ title, body }) => ({ title, body }))),
    tray: {
      item: trayItem,
      async click(id: string) {
        await expect.poll(() => trayItem(id)).toBeTruthy();
        await app.evaluate((_, id) => void observed.trayMenu.getMenuItemById(id).click(), id);
      },
    },
    /** An MCP client over HTTP. Without a token it gets one with all that is switched on. */
    async client(token?: string) {
      await expect.poll(() => isListening(place.url)).toBe(true);
      return httpClient(place.url, token ?? (await cli('token', 'create', 'Test client')));
    },
    /** Starts the app a second time, and waits for that process to end. */
    launchAgain: (...words: string[]) =>
      run(createRequire(import.meta.url)('electron'), ['--no-sandbox', '.', ...words], { env }),
    quit: () => app.close().catch(() => {}),
  };
}
