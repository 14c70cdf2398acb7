import { rmSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { startMark } from '../processes/start-mark.ts';
import type { Settings } from '../settings/schema.ts';
import { readOwnerFile, writeOwnerFile } from '../storage/owner-file.ts';
import { describeProblem } from './problems.ts';
import { routeFile } from './route-files.ts';
import type { Health } from './supervisor/route.ts';

export type State = Health | { state: 'stopped' };

export type ServiceStatus = State & {
  route: Settings['route'];
  localUrl: string;
  publicUrl: string | null;
};

interface Published {
  pid: number;
  started: string | undefined;
  status: ServiceStatus;
}

type RouteState = State & Pick<ServiceStatus, 'route'>;

/** Without a program of its own to watch, Steward knows only that its port is open. */
export function isOnlyListening({ state, route }: RouteState): boolean {
  return state === 'connected' && (route === 'none' || route === 'domain');
}

export function describeState(state: RouteState): string {
  if (state.state === 'problem') return `Problem: ${describeProblem(state.problem)}`;
  if (isOnlyListening(state)) return 'Listening.';
  return { stopped: 'Stopped.', connecting: 'Connecting…', connected: 'Connected.' }[state.state];
}

/**
 * Keeps a serving host's status where a command in another process can read it; null withdraws it. Hosts
 * may share a state folder but not a port, so the port names the file.
 */
export async function statusPublisher(
  stateFolder: string,
  port: number,
): Promise<(status: ServiceStatus | null) => void> {
  const file = join(routeFile(stateFolder, 'hosts'), `${port}.json`);
  const host = { pid: process.pid, started: await startMark(process.pid) };
  return (status) => {
    try {
      if (status) writeOwnerFile(file, JSON.stringify({ ...host, status } satisfies Published));
      else withdraw(file);
    } catch {
      // On a full disk no status is better than an old one.
      withdraw(file);
    }
  };
}

function withdraw(file: string): void {
  try {
    rmSync(file, { force: true });
  } catch {
    // Serving goes on, and readers ignore the file once this process has ended.
  }
}

/** The status of each Steward that is serving from this state folder. */
export async function publishedStatuses(stateFolder: string): Promise<ServiceStatus[]> {
  const folder = routeFile(stateFolder, 'hosts');
  const names = await readdir(folder).catch(() => []);
  return (await Promise.all(names.map((name) => statusIn(join(folder, name))))).flat();
}

async function statusIn(file: string): Promise<ServiceStatus[]> {
  try {
    const { pid, started, status }: Published = JSON.parse(readOwnerFile(file) ?? '');
    process.kill(pid, 0);
    return (await startMark(pid)) === started ? [status] : [];
  } catch {
    return [];
  }
}
