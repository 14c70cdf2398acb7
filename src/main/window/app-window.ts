import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme, type WebFrameMain } from 'electron';
import type { Place, WindowEvent } from '../ipc/types.ts';
import { resourcePath } from '../resources.ts';
import { confinedSession, forbidNavigation } from './hardening.ts';
import { pageUrl } from './page.ts';

/** A burst of changes, such as a client reading many files, becomes one refresh. */
const refreshDelayMs = 150;

/** The one window. It exists only while it is open, so a closed one costs no process. */
export class AppWindow {
  #open: { window: BrowserWindow; loaded: Promise<void> } | undefined;
  readonly #stale = new Set<string>();

  get current(): BrowserWindow | undefined {
    return this.#open?.window;
  }

  open(place?: Place): void {
    this.show(place && { type: 'go', place });
  }

  /** Brings the window forward, and hands it the event once its page listens. */
  show(event?: WindowEvent): void {
    if (this.current?.isMinimized()) this.current.restore();
    this.current?.show();
    this.#open ??= this.#create();
    if (event) this.#send(event);
  }

  /** Makes the window ask again the calls whose names start with `prefix`; by default, all of them. */
  refresh(prefix = ''): void {
    if (!this.#open) return;
    if (this.#stale.size === 0) {
      setTimeout(() => {
        this.#send({ type: 'changed', prefixes: [...this.#stale] });
        this.#stale.clear();
      }, refreshDelayMs);
    }
    this.#stale.add(prefix);
  }

  owns(frame: WebFrameMain | null): boolean {
    return frame !== null && frame === this.current?.webContents.mainFrame && frame.url === pageUrl;
  }

  #send(event: WindowEvent): void {
    const open = this.#open;
    void open?.loaded.then(() => {
      if (!open.window.isDestroyed()) open.window.webContents.send('event', event);
    });
  }

  #create(): { window: BrowserWindow; loaded: Promise<void> } {
    const window = new BrowserWindow({
      title: 'Steward',
      width: 1060,
      height: 740,
      minWidth: 760,
      minHeight: 520,
      show: false,
      icon: resourcePath('window.png'),
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#17181c' : '#fbfbfc',
      webPreferences: {
        preload: join(app.getAppPath(), 'out/preload/preload.cjs'),
        session: confinedSession(),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    });
    forbidNavigation(window.webContents);
    window.once('ready-to-show', () => window.show());
    // Files may have been edited while another program was in front.
    window.on('focus', () => this.refresh());
    window.webContents.on('render-process-gone', () => window.destroy());
    window.on('closed', () => {
      this.#open = undefined;
      app.dock?.hide();
    });
    void app.dock?.show();
    // Loading fails when the window is closed first.
    return { window, loaded: window.loadURL(pageUrl).catch(() => undefined) };
  }
}
