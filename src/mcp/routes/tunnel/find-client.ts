import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { allowedEnvironment, type Environment } from '../../processes/environment.ts';
import { findExecutable } from '../../processes/find-executable.ts';
import { ownerPath } from '../../processes/owner-path.ts';
import type { RouteParts } from '../parts.ts';
import { type Problem, problem } from '../problems.ts';
import { checkProgram, type Program } from '../program.ts';

export interface ClientSearch {
  /** The owner's choice, a path or a bare name. Nothing else is tried in its place. */
  chosen?: string;
  /** The app's resources. */
  bundledIn?: string;
  env: Environment;
}

// The runtime build comes first because it has no Codex bridge and no admin API.
const names = ['tunnel-client-runtime', 'tunnel-client'];

export function clientSearch({ settings, bundledIn, environment }: RouteParts): ClientSearch {
  return { chosen: settings.values.tunnel_client, bundledIn, env: environment };
}

export async function findTunnelClient(
  search: ClientSearch,
  signal?: AbortSignal,
): Promise<Program | Problem> {
  const path = await locate(search);
  if (!path) return problem('tunnel_client_missing', search.chosen);
  return checkProgram(
    path,
    { versionArgs: ['--version'], minimum: '0.0.13', whenOlder: 'tunnel_client_old' },
    { env: allowedEnvironment(search.env), signal },
  );
}

async function locate({ chosen, bundledIn, env }: ClientSearch): Promise<string | undefined> {
  if (chosen && chosen !== basename(chosen)) return existsSync(chosen) ? chosen : undefined;
  if (chosen) return findExecutable([chosen], await ownerPath(env));
  const bundled = bundledIn && (await findExecutable(names, [bundledIn]));
  return bundled || findExecutable(names, await ownerPath(env));
}
