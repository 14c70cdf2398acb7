import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { endTree, killTree, ownTree } from '../../processes/process-tree.ts';
import type { Launch } from './route.ts';

const stopGraceMs = 5000;

export interface Child {
  pid: number;
  /** Fires once the program has exited and its output is read. The reason is the exit code or signal. */
  exited: AbortSignal;
  end(): Promise<void>;
}

export async function startChild(
  launch: Launch,
  cwd: string,
  onLine: (line: string) => void,
): Promise<Child> {
  const { program, args, env } = launch;
  const child = spawn(program, args, { ...ownTree, cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const { pid } = child;
  if (pid === undefined) throw (await once(child, 'error'))[0];

  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', onLine);
  const kill = (): void => killTree(pid);
  process.once('exit', kill);
  child.once('exit', () => {
    process.off('exit', kill);
    // Whatever it started would otherwise live on, and hold the pipes open.
    kill();
    setTimeout(() => [child.stdout.destroy(), child.stderr.destroy()], 1000).unref();
  });
  const exit = new AbortController();
  const closed = once(child, 'close').then(([code, signal]) => exit.abort(signal ?? `exit code ${code}`));

  return {
    pid,
    exited: exit.signal,
    async end(): Promise<void> {
      // After an exit the id may belong to someone else.
      if (child.exitCode === null && child.signalCode === null) await endTree(pid, stopGraceMs);
      await closed;
    },
  };
}
