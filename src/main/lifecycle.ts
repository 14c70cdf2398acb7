import { app } from 'electron';
import type { Core } from '../mcp/core.ts';
import type { Host } from './host.ts';
import { hiddenFlag } from './login-item/login-item.ts';
import { wasLaunchedAtLogin } from './login-item/system.ts';

const citationScheme = 'oppen-steward';

/** Every launch, first or later, opens the window: at a citation if it carries one, and not at login. */
export function answerLaunches({ window }: Host, started: Promise<void>): void {
  const onceStarted = (act: () => void): void => void started.then(act, () => {});
  const answer = (words: string[]): void => {
    const link = words.find((word) => word.startsWith(`${citationScheme}://`));
    if (link) window.show({ type: 'cite', link });
    else if (!words.includes(hiddenFlag)) window.open();
  };

  // Elsewhere the package declares the scheme.
  if (process.platform === 'win32' && app.isPackaged) app.setAsDefaultProtocolClient(citationScheme);
  app.on('second-instance', (_event, words) => onceStarted(() => answer(words)));
  // macOS sends events in place of a second launch, and may send the link before the app is ready.
  app.on('open-url', (_event, link) => onceStarted(() => answer([link])));
  onceStarted(() => {
    app.on('activate', () => window.open());
    if (wasLaunchedAtLogin()) app.dock?.hide();
    else answer(process.argv);
  });
}

export function closeBeforeQuitting(core: Core): void {
  // Without a listener, Electron quits with its last window.
  app.on('window-all-closed', () => {});
  app.once('will-quit', (event) => {
    event.preventDefault();
    void core.close().finally(() => app.exit());
  });
}
