import type { Environment } from '../../processes/environment.ts';
import type { Problem } from '../problems.ts';

export type Health =
  { state: 'connecting' } | { state: 'connected' } | { state: 'problem'; problem: Problem };

/** A launch that cannot recover by itself is ended and replaced. */
export type Verdict = Health | { state: 'replace'; problem: Problem };

/** One run of a route's program: how to start it and how to tell what it is doing. */
export interface Launch {
  program: string;
  args: string[];
  env: Environment;
  /** Removed from whatever the program says before it is shown or logged. */
  secrets: string[];
  /** The pause between checks while connected. */
  checkEveryMs: number;
  /** Takes in a line of output. Returns its text for the log, and the health if the line settles it. */
  read(line: string): { text: string; health?: Health };
  check(signal: AbortSignal): Promise<Verdict>;
  /** The reason for an exit, where the output gave one. */
  explainExit?(): Problem | undefined;
}

/** Prepares a launch. `scratch` is a private, empty folder that lasts as long as the launch. */
export type Route = (scratch: string, signal: AbortSignal) => Promise<Launch | Problem>;
