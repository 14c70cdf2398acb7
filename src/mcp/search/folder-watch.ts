import { type FSWatcher, type Stats, statfsSync, watch } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { systemCode } from '../errors.ts';
import { isSameFile, statIfThere } from '../storage/signature.ts';

// NFS, SMB, CIFS, SMB2, FUSE, 9P (WSL), Ceph, AFS and VirtualBox: changes made elsewhere raise no event.
const remoteFileSystems = new Set([
  0x6969, 0x517b, 0xff534d42, 0xfe534d42, 0x65735546, 0x01021997, 0x00c36400, 0x5346414f, 0x786f4256,
]);

// Linux queues an event before the change itself returns. Elsewhere events come a little later.
const eventsComeAtOnce = process.platform === 'linux';

/** Lets the event loop poll once more, which delivers every event that is already queued. */
export async function deliverQueuedEvents(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/** Watches the folders that one scan entered. */
export class FolderWatch {
  /** False if a change might raise no event, so that the files must be compared for each query. */
  isTrusted: boolean;
  readonly #onChange: () => void;
  readonly #watchers: FSWatcher[] = [];
  readonly #listings: { path: string; stats: Stats | undefined }[] = [];

  constructor(root: string, onChange: () => void) {
    this.isTrusted = isLocal(root);
    this.#onChange = onChange;
  }

  add(path: string): void {
    if (!eventsComeAtOnce) this.#listings.push({ path, stats: statIfThere(path) });
    if (!this.isTrusted) return;
    try {
      // A build that writes beside the documents must not keep us scanning.
      const watcher = watch(path, { persistent: false }, (event, name) => {
        if (event === 'rename' || !name || !/.\.(?!md$)\w+$/i.test(name)) this.#onChange();
      });
      this.#watchers.push(
        watcher.on('error', () => {
          this.#distrust();
          this.#onChange();
        }),
      );
    } catch (error) {
      // A folder that is not there is noticed in its parent when it comes.
      if (systemCode(error) !== 'ENOENT') this.#distrust();
    }
  }

  /** Whether a file was added, deleted or renamed, and its event has yet to arrive. */
  listingsChanged(): boolean {
    return this.#listings.some(({ path, stats }) => !isSameFile(stats, statIfThere(path)));
  }

  close(): void {
    for (const watcher of this.#watchers.splice(0)) watcher.close();
  }

  #distrust(): void {
    this.isTrusted = false;
    this.close();
  }
}

function isLocal(root: string): boolean {
  // The real path of a mapped drive or a WSL folder is a UNC path.
  if (process.platform === 'win32') return !root.startsWith('\\\\');
  if (process.platform === 'darwin') return !root.startsWith('/Volumes/');
  try {
    return !remoteFileSystems.has(statfsSync(root).type);
  } catch {
    return false;
  }
}
