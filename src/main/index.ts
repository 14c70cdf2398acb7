import { join } from 'node:path';
import { app, dialog, Menu } from 'electron';
import { Core } from '../mcp/core.ts';
import { messageOf } from '../mcp/errors.ts';
import { announceGrants } from './announce-grants.ts';
import { followChanges } from './follow-changes.ts';
import { createHost, type Host } from './host.ts';
import { serveCalls } from './ipc/serve.ts';
import { answerLaunches, closeBeforeQuitting } from './lifecycle.ts';
import { followRoute } from './routes/follow-route.ts';
import { routeHost } from './routes/route-host.ts';
import { showTray } from './tray/tray.ts';
import { registerPageScheme } from './window/page.ts';

function run(host: Host): void {
  // On macOS, copy and paste work only through a menu.
  const menu = [
    { role: 'appMenu' },
    { role: 'fileMenu' },
    { role: 'editMenu' },
    { role: 'windowMenu' },
  ] as const;
  Menu.setApplicationMenu(process.platform === 'darwin' ? Menu.buildFromTemplate([...menu]) : null);
  void host.core.writer.recover();
  serveCalls(host);
  showTray(host);
  followChanges(host);
  followRoute(host);
  announceGrants(host);
  if (!host.core.settings.values.stopped) void host.core.service.resume();
}

const core = new Core({
  environment: process.env,
  routeHost,
  openStore: async (options) => new (await import('electron-store')).default(options),
});
const host = createHost(core);

async function start(): Promise<void> {
  core.setUp();
  // Chromium's profile holds the single-instance lock, so there is one app for each state folder.
  app.setPath('userData', join(core.settings.stateFolder, 'window'));
  if (!app.requestSingleInstanceLock()) return app.quit();

  registerPageScheme();
  // Windows shows notifications only under the installer's application ID.
  if (process.platform === 'win32') app.setAppUserModelId('app.steward.desktop');
  const started = app.whenReady().then(() => run(host));
  answerLaunches(host, started);
  closeBeforeQuitting(core);
  await started;
}

start().catch(async (error: unknown) => {
  core.log.error(messageOf(error));
  await app.whenReady();
  dialog.showErrorBox(host.texts().cannotStart, messageOf(error));
  app.exit(1);
});
