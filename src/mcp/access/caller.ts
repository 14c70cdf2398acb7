import type { Settings } from '../settings/schema.ts';
import { type Scope, scopes } from './scopes.ts';

export type CallRoute = 'stdio' | 'local' | 'remote' | 'tunnel';

/** Who is calling, as a transport has established it. The gate decides what follows from that. */
export interface Caller {
  name: string;
  route: CallRoute;
  /** Null for the callers that have no grant to revoke: stdio and `MCP_AUTH_TOKEN`. */
  grantId: string | null;
  scopes: readonly Scope[];
  /** Null for all projects. */
  projectIds: readonly string[] | null;
  /** Where this caller reaches `/files/` and signs in; null on stdio and the tunnel. */
  origin: string | null;
}

/** A caller with whatever the settings enable. */
export function unrestrictedCaller(name: string, route: CallRoute, origin: string | null): Caller {
  return { name, route, origin, grantId: null, scopes, projectIds: null };
}

/** Whether local requests need no token. A proxy can be set up to look local, so any remote route ends this. */
export function admitsAnyLocal({ require_auth, route, public_url }: Settings): boolean {
  return !require_auth && route === 'none' && !public_url;
}
