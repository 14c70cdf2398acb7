import type { Environment } from '../processes/environment.ts';
import { runBriefly } from '../processes/run-briefly.ts';
import { type Problem, type ProblemCode, problem } from './problems.ts';

export interface Program {
  path: string;
  version: string;
}

interface Requirement {
  versionArgs: string[];
  minimum: string;
  whenOlder: ProblemCode;
}

/** Runs the program once, which shows that the system lets it start and that it is new enough. */
export async function checkProgram(
  path: string,
  { versionArgs, minimum, whenOlder }: Requirement,
  options: { env: Environment; signal?: AbortSignal },
): Promise<Program | Problem> {
  const { stdout, failure } = await runBriefly(path, versionArgs, options);
  if (failure?.wasKilled) return problem('program_blocked', path);
  const version = /\d+\.\d+\.\d+/.exec(stdout)?.[0];
  if (failure || !version) return problem('program_unusable', path);
  const isOlder = version.localeCompare(minimum, 'en', { numeric: true }) < 0;
  return isOlder ? problem(whenOlder, `${path} ${version}`) : { path, version };
}
