import { clipboard, type MenuItemConstructorOptions } from 'electron';
import { discussionModes } from '../../mcp/settings/schema.ts';
import type { Host } from '../host.ts';
import { lockOf } from '../setting-lock.ts';

export function discussionItems(
  { core, window, texts }: Host,
  action: (work: () => unknown) => () => Promise<void>,
): MenuItemConstructorOptions[] {
  const words = texts().discussions;
  const { values, sources } = core.settings.snapshot();
  const lock = lockOf(sources.discussion_mode);
  const modes = discussionModes.map(
    (mode): MenuItemConstructorOptions => ({
      id: `discussions-${mode}`,
      label: words.modes[mode],
      type: 'radio',
      checked: mode === values.discussion_mode,
      enabled: !lock,
      click: action(() => core.settings.update({ discussion_mode: mode })),
    }),
  );
  const saveClipboard = async (): Promise<void> =>
    window.open({ screen: 'discussions', params: { draft: await clipboard.readText() } });
  return [
    {
      id: 'discussions',
      label: words.mode(words.modes[values.discussion_mode]),
      submenu: lock ? [...modes, { label: words.locked(lock.name), enabled: false }] : modes,
    },
    { id: 'save-clipboard', label: words.saveClipboard, click: action(saveClipboard) },
  ];
}
