import type { Titled } from './collection.ts';
import type { Library } from './library.ts';
import type { Shelf } from './shelf.ts';

/** `full` waits as long as a client will. `brief` does not wait for a large first indexing. */
export type Patience = 'full' | 'brief';

const longestWaitMs = 30_000;
const briefBacklog = 500;

/** Brings shelves up to date while patience lasts. Returns those that it did not get to. */
export async function waitFor<Summary extends Titled>(
  library: Library<Summary>,
  behind: readonly Shelf<Summary>[],
  patience: Patience,
): Promise<Set<Shelf<Summary>>> {
  const pending = new Set(behind);
  const isTooMuch = (done: number): boolean => patience === 'brief' && done > briefBacklog;
  if (pending.size === 0 || isTooMuch(library.backlogDone)) return pending;

  let isWaiting = true;
  const cleanUps: (() => void)[] = [];
  try {
    await new Promise<void>((resolve, reject) => {
      const timer = setTimeout(resolve, longestWaitMs);
      cleanUps.push(
        () => clearTimeout(timer),
        library.progressed.on((done) => isTooMuch(done) && resolve()),
      );
      library.bringUpToDate(behind, (shelf) => isWaiting && pending.delete(shelf)).then(resolve, reject);
    });
  } finally {
    isWaiting = false;
    for (const cleanUp of cleanUps) cleanUp();
  }
  return pending;
}
