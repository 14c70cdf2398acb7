import { rmSync } from 'node:fs';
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

export function describeState(state: State): string {
  if (state.state === 'problem') return `Problem: ${describeProblem(state.problem)}`;
  return { stopped: 'Stopped.', connecting: 'Connecting…', connected: 'Connected.' }[state.state];
}

/** Keeps a serving host's status where a command in another process can read it; null withdraws it. */
export async function statusPublisher(stateFolder: string): Promise<(status: ServiceStatus | null) => void> {
  const file = routeFile(stateFolder, 'status.json');
  const host = { pid: process.pid, started: await startMark(process.pid) };
  return (status) => {
    try {
      if (status) writeOwnerFile(file, JSON.stringify({ ...host, status } satisfies Published));
      else rmSync(file, { force: true });
    } catch {
      // On a full disk no status is better than an old one, and serving goes on.
      if (status) rmSync(file, { force: true });
    }
  };
}

/** The status of the Steward that is serving from this state folder, if one is. */
export async function publishedStatus(stateFolder: string): Promise<ServiceStatus | null> {
  try {
    const { pid, started, status }: Published = JSON.parse(
      readOwnerFile(routeFile(stateFolder, 'status.json')) ?? '',
    );
    process.kill(pid, 0);
    return (await startMark(pid)) === started ? status : null;
  } catch {
    return null;
  }
}
