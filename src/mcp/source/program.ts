import { spawn } from 'node:child_process';
import type { Writable } from 'node:stream';
import { StewardError, systemCode } from '../errors.ts';
import type { Environment } from '../processes/environment.ts';

export type Input = Iterable<string> | AsyncIterable<Buffer>;

export interface Invocation {
  program: string;
  args: readonly string[];
  cwd: string;
  env: Environment;
  signal: AbortSignal;
  input?: Input;
  /** Throws if the program has failed. Its words may name hidden files, so they are not for the client. */
  judge(exitCode: number | null, stderr: string): void;
}

const timeLimitMs = 55_000;
const maxStderr = 4096;

/** A program's output as it comes. A reader that stops early ends the program. */
export async function* outputOf(invocation: Invocation): AsyncGenerator<Buffer> {
  const { program, args, cwd, env, signal, input, judge } = invocation;
  const child = spawn(program, args, { cwd, env, signal, windowsHide: true });
  let failure: StewardError | undefined;
  let stderr = '';
  const closed = new Promise<number | null>((resolve) => child.once('close', resolve));
  const timer = setTimeout(() => {
    failure = new StewardError('unavailable', 'That took too long; ask for less, with a path or a glob.');
    child.kill('SIGKILL');
  }, timeLimitMs);
  child.on('error', (error) => {
    failure = signal.aborted
      ? cancelled()
      : new StewardError('unavailable', `A program could not be started (${systemCode(error)}); try again.`);
  });
  child.stderr.on('data', (bytes: Buffer) => {
    if (stderr.length < maxStderr) stderr += bytes.toString();
  });
  const fed = Promise.allSettled([feed(child.stdin, input ?? [])]);
  try {
    yield* child.stdout;
    const exitCode = await closed;
    const [feeding] = await fed;
    if (feeding.status === 'rejected') throw feeding.reason;
    if (failure) throw failure;
    judge(exitCode, stderr);
  } finally {
    clearTimeout(timer);
    if (child.pid !== undefined) child.kill();
  }
}

/** A program may have its answer before the input ends, and then no more of that is made. */
async function feed(stdin: Writable, input: Input): Promise<void> {
  stdin.on('error', () => {});
  try {
    for await (const chunk of input) {
      if (await new Promise((done) => stdin.write(chunk, done))) break;
    }
  } finally {
    stdin.end();
  }
}

/** The NUL-terminated records of an output, in batches. */
export async function* recordsOf(output: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of output) {
    const bytes = Buffer.concat([rest, chunk]);
    const end = bytes.lastIndexOf(0);
    rest = bytes.subarray(end + 1);
    if (end >= 0) yield bytes.toString('utf8', 0, end).split('\0');
  }
}

export async function allRecordsOf(output: AsyncIterable<Buffer>): Promise<string[]> {
  const batches: string[][] = [];
  for await (const batch of recordsOf(output)) batches.push(batch);
  return batches.flat();
}

export async function bytesOf(output: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of output) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export function cancelled(): StewardError {
  return new StewardError('unavailable', 'The call was cancelled.');
}
