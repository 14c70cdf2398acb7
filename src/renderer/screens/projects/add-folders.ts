import { t } from 'i18next';
import { call, refresh } from '../../lib/calls.ts';
import { go } from '../../lib/place.ts';
import { toast, toastError } from '../../lib/toasts.ts';

/** Registers folders, however they arrived: dropped, picked or sent by the tray. */
export async function addFolders(paths: string[]): Promise<void> {
  const added = [];
  for (const path of paths) added.push(await call('projects:add', path).catch(toastError));
  const [first, ...others] = added.filter((project) => project !== undefined);
  if (!first) return;

  await refresh(['projects:list']);
  void refresh();
  // One project opens on what it now shares.
  go({ screen: 'projects', params: others.length === 0 ? { project: first.id } : {} });
  toast(
    others.length === 0
      ? t('projects:addedOne', { name: first.name })
      : t('projects:addedMany', { total: others.length + 1 }),
  );
}

export function pickFolders(): Promise<void> {
  return call('app:pick-folders', { multiple: true }).then(addFolders, toastError);
}
