import { readFile } from 'node:fs/promises';
import { runBriefly } from './run-briefly.ts';

/**
 * When a running process started, which tells it from a later one that got the same id.
 * Undefined once it has ended. Always undefined on Windows.
 */
export async function startMark(pid: number): Promise<string | undefined> {
  if (process.platform === 'win32') return undefined;
  if (process.platform === 'linux') return fromProc(pid).catch(() => undefined);
  const env = { LC_ALL: 'C', TZ: 'UTC' };
  const { stdout } = await runBriefly('/bin/ps', ['-o', 'lstart=', '-p', `${pid}`], { env });
  return stdout.trim() || undefined;
}

/** Linux's `ps` works the date out from the clock, so its answer shifts when the clock is set. */
async function fromProc(pid: number): Promise<string | undefined> {
  const boot = await readFile('/proc/sys/kernel/random/boot_id', 'utf8');
  const stat = await readFile(`/proc/${pid}/stat`, 'utf8');
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const isZombie = fields[0] === 'Z';
  return isZombie ? undefined : `${boot.trim()} ${fields[19]}`;
}
