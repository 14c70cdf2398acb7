import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

const isWindows = process.platform === 'win32';

/** Spawn options that let `endTree` reach everything the child starts. */
export const ownTree = { detached: !isWindows, windowsHide: true } as const;

/** Asks a child spawned with `ownTree`, and all it started, to end; forces them after `graceMs`. */
export async function endTree(pid: number, graceMs: number): Promise<void> {
  if (isWindows) {
    // Windows has no polite signal for a console program. The only failure is a process already gone.
    await new Promise((done) => execFile('taskkill', ['/pid', `${pid}`, '/t', '/f'], ownTree, done));
    return;
  }
  const deadline = performance.now() + graceMs;
  let isAlive = signalGroup(pid, 'SIGTERM');
  while (isAlive && performance.now() < deadline) {
    await sleep(20);
    isAlive = signalGroup(pid, 0);
  }
  if (isAlive) killTree(pid);
}

/** For a host that is exiting and cannot wait. Windows ends a program's children by itself. */
export function killTree(pid: number): void {
  if (!isWindows) signalGroup(pid, 'SIGKILL');
}

function signalGroup(pid: number, signal: NodeJS.Signals | 0): boolean {
  // To the system, groups 0 and 1 mean "my own" and "everyone".
  if (pid <= 1) return false;
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}
