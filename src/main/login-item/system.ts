import { app } from 'electron';
import { linuxLoginItem } from './linux.ts';
import { hiddenFlag, type LoginItem } from './login-item.ts';
import { macLoginItem, windowsLoginItem } from './native.ts';

export function systemLoginItem(): LoginItem {
  // An AppImage runs from a mount point that changes at each launch; the variable names the file itself.
  const command = app.isPackaged
    ? [process.env.APPIMAGE ?? process.execPath]
    : [process.execPath, app.getAppPath()];
  if (process.platform === 'darwin') return macLoginItem(app);
  if (process.platform === 'win32') return windowsLoginItem(app, command);
  return linuxLoginItem(app.getPath('appData'), command);
}

export function wasLaunchedAtLogin(): boolean {
  if (process.argv.includes(hiddenFlag)) return true;
  return process.platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin;
}
