import { app } from 'electron';
import type { Core } from '../mcp/core.ts';
import { Emitter } from '../mcp/emitter.ts';
import { type Language, nearestLanguage } from '../mcp/language.ts';
import { type Connection, connectionOf } from './connection.ts';
import type { Texts } from './locales/en.ts';
import { textsByLanguage } from './locales/language.ts';
import type { LoginItem } from './login-item/login-item.ts';
import { systemLoginItem } from './login-item/system.ts';
import { AppWindow } from './window/app-window.ts';

/** What the tray and the window's calls work with. */
export interface Host {
  core: Core;
  window: AppWindow;
  loginItem: LoginItem;
  /** Fires when anything that the tray shows may have changed. The window refreshes too. */
  changed: Emitter;
  connection(): Connection;
  language(): Language;
  texts(): Texts;
}

export function createHost(core: Core): Host {
  const language = (): Language =>
    nearestLanguage([core.settings.values.language, ...app.getPreferredSystemLanguages()]);
  return {
    core,
    window: new AppWindow(),
    loginItem: systemLoginItem(),
    changed: new Emitter(),
    connection: () => connectionOf(core),
    language,
    texts: () => textsByLanguage[language()],
  };
}
