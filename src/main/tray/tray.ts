import { Menu, type NativeImage, nativeImage, Tray } from 'electron';
import type { Connection } from '../connection.ts';
import type { Host } from '../host.ts';
import { resourcePath } from '../resources.ts';
import { trayMenu } from './menu.ts';

export function showTray(host: Host): void {
  const tray = new Tray(iconOf('stopped'));
  const draw = (): void => {
    const { state } = host.connection();
    tray.setImage(iconOf(state));
    tray.setToolTip(`Steward: ${host.texts().status[state]}`);
    tray.setContextMenu(Menu.buildFromTemplate(trayMenu(host)));
  };
  draw();
  host.changed.on(draw);

  // On macOS a click opens the menu. Only there can files be dropped on the icon.
  if (process.platform !== 'darwin') tray.on('click', () => host.window.open());
  tray.on('drop-files', (_event, paths) => host.window.show({ type: 'add-folders', paths }));
}

function iconOf(state: Connection['state']): NativeImage {
  // macOS tints an image whose name ends in "Template" to suit the menu bar.
  const name = `${state === 'running' ? 'connected' : state}${process.platform === 'darwin' ? 'Template' : ''}`;
  return nativeImage.createFromPath(resourcePath(`tray/${name}.png`));
}
