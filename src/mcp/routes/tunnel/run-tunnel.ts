import { join } from 'node:path';
import type { Caller } from '../../access/caller.ts';
import type { Grant } from '../../access/grants.ts';
import { watchFiles } from '../../storage/file-watch.ts';
import { openTunnelListener, secretHeader, type TunnelAccess } from '../../transports/tunnel-listener.ts';
import type { RouteParts } from '../parts.ts';
import { isProblem, problem } from '../problems.ts';
import { routeFile } from '../route-files.ts';
import type { Health } from '../supervisor/route.ts';
import { type Supervision, supervise } from '../supervisor/supervise.ts';
import { type Credentials, readCredentials } from './credentials.ts';
import { clientSearch } from './find-client.ts';
import { ensureTunnelGrant } from './grant.ts';
import { tunnelRoute } from './tunnel-route.ts';

/** Serves through the tunnel until the supervision ends or the tunnel's grant is revoked. */
export async function runTunnel(parts: RouteParts, supervision: Supervision): Promise<void> {
  const credentials = await readCredentials(parts);
  if (isProblem(credentials)) return supervision.onHealth({ state: 'problem', problem: credentials });
  const grants = parts.grants();
  const id = ensureTunnelGrant(parts, false)?.id;
  const revoked = new AbortController();
  const currentGrant = (): Grant | null => {
    const grant = id ? grants.get(id) : null;
    if (grant || revoked.signal.aborted) return grant;
    revoked.abort();
    supervision.onHealth({ state: 'problem', problem: problem('tunnel_revoked') });
    return null;
  };
  if (!currentGrant()) return;

  const access: TunnelAccess = {
    caller: () => callerOf(currentGrant()),
    onUse() {
      const grant = currentGrant();
      if (grant) grants.noteUse(grant);
    },
  };
  const subscriptions = [
    grants.changed.on(currentGrant),
    // The command line revokes from another process.
    watchFiles([join(parts.settings.stateFolder, 'steward.db-wal')], currentGrant),
  ];
  const signal = AbortSignal.any([supervision.signal, revoked.signal]);
  await connect(parts, credentials, access, { ...supervision, signal }).finally(() => {
    for (const end of subscriptions) end();
  });
}

/** Connects just long enough to learn whether OpenAI accepts the ID and key. It shares nothing. */
export async function tryTunnel(
  parts: RouteParts,
  credentials: Credentials,
  signal: AbortSignal,
): Promise<Health> {
  const settled = new AbortController();
  let outcome: Health = { state: 'connecting' };
  await connect(
    parts,
    credentials,
    { caller: () => null, onUse() {} },
    {
      childrenFolder: routeFile(parts.settings.stateFolder, 'children'),
      signal: AbortSignal.any([signal, settled.signal]),
      onOutput: parts.log.debug,
      onHealth(health) {
        outcome = health;
        if (health.state !== 'connecting') settled.abort();
      },
    },
  );
  return outcome;
}

/** The listener opens before the first child and closes after the last, so nobody else gets its port. */
async function connect(
  parts: RouteParts,
  credentials: Credentials,
  access: TunnelAccess,
  supervision: Supervision,
): Promise<void> {
  const { url, secret, close } = await openTunnelListener(parts.gate, access);
  const target = { url, secret, header: secretHeader };
  const { systemProxy } = parts;
  await supervise(
    tunnelRoute({ ...credentials, search: clientSearch(parts), target, systemProxy }),
    supervision,
  );
  await close();
}

function callerOf(grant: Grant | null): Caller | null {
  if (!grant) return null;
  const { id, name, scopes, projectIds } = grant;
  return { name, scopes, projectIds, grantId: id, route: 'tunnel', origin: null };
}
