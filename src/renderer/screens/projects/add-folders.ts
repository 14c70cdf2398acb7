import { t } from 'i18next';
import type { OutputOf } from '../../../main/ipc/types.ts';
import { call, refresh } from '../../lib/calls.ts';
import { go } from '../../lib/place.ts';
import { createStore } from '../../lib/store.ts';
import { toast, toastError } from '../../lib/toasts.ts';

export interface Parent {
  path: string;
  children: OutputOf<'records:children'>;
}

/** Folders of several projects, whose children the owner has yet to choose from. */
export const waitingParents = createStore<Parent[]>([]);

/** Takes folders, however they arrived: dropped, picked or sent by the tray. */
export async function addFolders(paths: string[]): Promise<void> {
  const projects = [];
  for (const path of paths) {
    const children = await call('records:children', path).catch(toastError);
    if (children?.length) waitingParents.set([...waitingParents.get(), { path, children }]);
    else if (children) projects.push(path);
  }
  await registerFolders(projects);
}

export async function registerFolders(paths: string[]): Promise<void> {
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
