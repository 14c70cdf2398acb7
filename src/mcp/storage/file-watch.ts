import { watch } from 'node:fs';
import { basename, dirname } from 'node:path';

const settleMs = 50;

/**
 * Says when one of some files may have changed, and returns the function that stops. It only prompts
 * notices: nothing that decides access relies on an event.
 */
export function watchFiles(files: readonly string[], onChange: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  const changed = (): void => {
    timer ??= setTimeout(() => {
      timer = undefined;
      onChange();
    }, settleMs).unref();
  };
  // The folder is watched, because editors save by renaming a new file into place.
  const watchers = files.flatMap((file) => {
    try {
      const watcher = watch(
        dirname(file),
        { persistent: false },
        (_event, name) => (!name || name === basename(file)) && changed(),
      );
      return watcher.on('error', () => watcher.close());
    } catch {
      return [];
    }
  });
  return () => {
    clearTimeout(timer);
    for (const watcher of watchers) watcher.close();
  };
}
