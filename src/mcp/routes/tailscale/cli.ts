import { join } from 'node:path';
import * as z from 'zod';
import { allowedEnvironment, type Environment } from '../../processes/environment.ts';
import { findExecutable } from '../../processes/find-executable.ts';
import { ownerPath } from '../../processes/owner-path.ts';
import { runBriefly } from '../../processes/run-briefly.ts';
import { parseJson } from '../parse-json.ts';
import { isProblem, type Problem, problem } from '../problems.ts';
import { checkProgram } from '../program.ts';
import { ServeConfig } from './serve-config.ts';

export interface Tailscale {
  path: string;
  env: Environment;
}

const Status = z.object({
  BackendState: z.string(),
  Self: z.object({ DNSName: z.string(), Online: z.boolean() }).nullish(),
});

export async function findTailscale(source: Environment, signal: AbortSignal): Promise<Tailscale | Problem> {
  const appFolder = source.ProgramFiles
    ? join(source.ProgramFiles, 'Tailscale')
    : '/Applications/Tailscale.app/Contents/MacOS';
  const path = await findExecutable(['tailscale', 'Tailscale'], [...(await ownerPath(source)), appFolder]);
  if (!path) return problem('tailscale_missing');
  // Without these, the macOS app opens its window instead of acting as a command.
  const env = { ...allowedEnvironment(source), TAILSCALE_BE_CLI: '1', TERM: 'dumb' };
  const program = await checkProgram(
    path,
    { versionArgs: ['version'], minimum: '1.52.0', whenOlder: 'tailscale_old' },
    { env, signal },
  );
  return isProblem(program) ? program : { path, env };
}

/** This computer's name in the tailnet and what it shares, or why it cannot share. */
export async function readTailnet(
  { path, env }: Tailscale,
  signal: AbortSignal,
): Promise<{ host: string; shared: ServeConfig } | Problem> {
  const ask = async <Value extends object>(
    schema: z.ZodType<Value>,
    args: string[],
  ): Promise<Value | Problem> => {
    const { stdout, failure } = await runBriefly(path, args, { env, signal });
    return parseJson(schema, stdout) ?? problem('tailscale_stopped', failure?.message);
  };
  const status = await ask(Status, ['status', '--json', '--peers=false']);
  if (isProblem(status)) return status;
  if (status.BackendState.startsWith('Needs')) return problem('tailscale_signed_out');
  if (status.BackendState !== 'Running') return problem('tailscale_stopped');
  if (!status.Self?.Online) return problem('tailscale_offline');
  const host = status.Self.DNSName.replace(/\.$/, '');
  if (!host) return problem('tailscale_not_enabled');
  const shared = await ask(ServeConfig, ['serve', 'status', '--json']);
  return isProblem(shared) ? shared : { host, shared };
}
