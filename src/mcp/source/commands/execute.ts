import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { StewardError, systemCode } from '../../errors.ts';
import { endTree, killTree, ownTree } from '../../processes/process-tree.ts';
import { cancelled } from '../program.ts';
import { launchOf } from './launch.ts';
import type { Transcript } from './transcript.ts';

export interface Ending {
  exit_code: number | null;
  timed_out: boolean;
}

/** Short, because a client that closes Steward kills it a few seconds later. */
const graceMs = 500;

/** Runs a command line until it ends, runs out of time or is stopped. Nothing that it started is left. */
export async function execute(
  { line, root, timeoutMs }: { line: string; root: string; timeoutMs: number },
  transcript: Transcript,
  stop: AbortSignal,
): Promise<Ending> {
  const { program, args, ...options } = await launchOf(line, root);
  if (stop.aborted) throw cancelled();
  const child = spawn(program, args, {
    ...options,
    ...ownTree,
    cwd: root,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const { pid } = child;
  if (pid === undefined) {
    const [error] = await once(child, 'error');
    throw new StewardError(
      'unavailable',
      `The command could not be started (${systemCode(error)}); tell its owner.`,
    );
  }
  const streams = [child.stdout, child.stderr];
  for (const stream of streams) stream.on('data', (chunk: Buffer) => transcript.add(chunk));
  const closed = new Promise((resolve) => child.once('close', resolve));
  const kill = (): void => killTree(pid);
  process.once('exit', kill);

  let timer: NodeJS.Timeout | undefined;
  const reason = await new Promise<'exit' | 'timeout' | 'stop'>((resolve) => {
    timer = setTimeout(resolve, timeoutMs, 'timeout');
    child.once('exit', () => resolve('exit'));
    stop.addEventListener('abort', () => resolve('stop'));
  });
  clearTimeout(timer);
  // Windows finds a tree by its root, whose ID may be another program's once it has exited.
  if (reason !== 'exit' || process.platform !== 'win32') await endTree(pid, graceMs);
  process.off('exit', kill);

  // A daemon that left the tree may hold the pipes open for ever.
  timer = setTimeout(() => streams.map((stream) => stream.destroy()), graceMs);
  await closed;
  clearTimeout(timer);
  return { exit_code: reason === 'exit' ? child.exitCode : null, timed_out: reason === 'timeout' };
}
