import { watch } from 'node:fs';
import { powerMonitor } from 'electron';
import type { Host } from './host.ts';

/** Passes what happens in the core on to the tray and the window. */
export function followChanges({ core, window, changed }: Host): void {
  core.watch();
  core.sharingChanged.on(() => changed.emit());
  core.service.changed.on(() => changed.emit());
  changed.on(() => window.refresh());
  core.documents().changed.on(() => window.refresh());
  core.discussions().catalog.changed.on(() => window.refresh('discussions:'));
  for (const catalog of [core.documents(), core.discussions().catalog])
    powerMonitor.on('resume', () => catalog.rescan());

  const refreshStored = (): void => {
    for (const prefix of ['activity:', 'access:', 'connect:']) window.refresh(prefix);
  };
  core.activity.changed.on(refreshStored);
  core.grants().changed.on(refreshStored);
  try {
    // Stdio servers and the command line are other processes; their commits show in the database's log.
    // It is watched itself, since macOS tells of a change in a folder only once the file is closed.
    watch(`${core.database().name}-wal`, { persistent: false }, refreshStored).on('error', () => {});
  } catch {
    // The window still catches up whenever it gets the focus.
  }
}
