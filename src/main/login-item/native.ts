import type { App } from 'electron';
import { StewardError } from '../../mcp/errors.ts';
import { hiddenFlag, type LoginItem } from './login-item.ts';

type LoginApi = Pick<App, 'getLoginItemSettings' | 'setLoginItemSettings'>;

/** macOS passes no arguments to a login item; `wasOpenedAtLogin` tells the app to start hidden. */
export function macLoginItem(app: LoginApi): LoginItem {
  return {
    isEnabled: () => app.getLoginItemSettings().openAtLogin,
    setEnabled(openAtLogin) {
      app.setLoginItemSettings({ openAtLogin });
      if (openAtLogin && app.getLoginItemSettings().status === 'requires-approval') {
        throw new StewardError('not_allowed', 'Allow Steward in System Settings > General > Login Items.');
      }
    },
  };
}

export function windowsLoginItem(app: LoginApi, [path, ...rest]: string[]): LoginItem {
  // Windows finds the entry again only by the same path and arguments.
  const entry = { path, args: [...rest.map((argument) => `"${argument}"`), hiddenFlag] };
  return {
    isEnabled() {
      // The second is false when the entry has been switched off in Task Manager.
      const { openAtLogin, executableWillLaunchAtLogin } = app.getLoginItemSettings(entry);
      return openAtLogin && executableWillLaunchAtLogin;
    },
    setEnabled: (openAtLogin) => app.setLoginItemSettings({ ...entry, openAtLogin }),
  };
}
