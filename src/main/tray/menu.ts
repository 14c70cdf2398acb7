import { app, clipboard, dialog, type MenuItemConstructorOptions } from 'electron';
import { messageOf } from '../../mcp/errors.ts';
import type { Host } from '../host.ts';
import { setRunning } from '../running.ts';
import { pickFolders } from '../window/dialogs.ts';
import { discussionItems } from './discussion-items.ts';

export function trayMenu(host: Host): MenuItemConstructorOptions[] {
  const { core, window, loginItem } = host;
  const texts = host.texts();
  const { state, address } = host.connection();
  const isStopped = state === 'stopped';
  const launchesAtLogin = loginItem.isEnabled();
  const copyLabel = address.kind === 'tunnelId' ? texts.copyTunnelId : texts.copyConnectUrl;

  /** A menu has nowhere to show an error, so a dialog does. */
  const action = (work: () => unknown) => async (): Promise<void> => {
    try {
      await work();
    } catch (error) {
      void dialog.showMessageBox({ type: 'error', message: texts.failed, detail: messageOf(error) });
    }
    host.changed.emit();
  };
  const addProject = async (): Promise<void> => {
    const paths = await pickFolders(window, { multiple: true });
    if (paths.length > 0) window.show({ type: 'add-folders', paths });
  };

  return [
    {
      id: 'status',
      label: texts.status[state],
      enabled: state === 'problem',
      click: () => window.open({ screen: 'connect' }),
    },
    {
      id: isStopped ? 'start' : 'stop',
      label: isStopped ? texts.start : texts.stop,
      click: action(() => setRunning(core, isStopped)),
    },
    {
      id: 'copy',
      label: address.isForChatGpt ? copyLabel : texts.copyUnreachableUrl,
      click: action(() => clipboard.writeText(host.connection().address.value)),
    },
    { type: 'separator' },
    { id: 'add-project', label: texts.addProject, click: action(addProject) },
    ...discussionItems(host, action),
    { type: 'separator' },
    {
      id: 'launch-at-login',
      label: texts.launchAtLogin,
      type: 'checkbox',
      checked: launchesAtLogin,
      click: action(() => loginItem.setEnabled(!launchesAtLogin)),
    },
    { id: 'open', label: texts.open, click: () => window.open() },
    { id: 'quit', label: texts.quit, click: () => app.quit() },
  ];
}
