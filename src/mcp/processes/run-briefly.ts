import { execFile } from 'node:child_process';
import type { Environment } from './environment.ts';

export interface Finished {
  stdout: string;
  stderr: string;
  /** Absent after exit code 0. `wasKilled` means by someone else, not for taking too long. */
  failure?: { message: string; wasKilled: boolean };
}

/** Runs a program that answers at once, such as `--version`, without a shell. Never rejects. */
export function runBriefly(
  program: string,
  args: string[],
  options: { env: Environment; signal?: AbortSignal },
): Promise<Finished> {
  const limits = { timeout: 15_000, killSignal: 'SIGKILL', windowsHide: true } as const;
  return new Promise<Finished>((resolve) => {
    const child = execFile(program, args, { ...options, ...limits }, (error, stdout, stderr) => {
      if (!error) return resolve({ stdout, stderr });
      const wasKilled = error.signal === 'SIGKILL' && !error.killed;
      resolve({ stdout, stderr, failure: { message: stderr.trim() || error.message, wasKilled } });
    });
    child.stdin?.end();
    // Some faults, such as a program built for another system, are thrown and not passed on.
  }).catch((error) => ({ stdout: '', stderr: '', failure: { message: String(error), wasKilled: false } }));
}
