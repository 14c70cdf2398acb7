import { type Caller, unrestrictedCaller } from '../../access/caller.ts';
import type { Grants } from '../../access/grants.ts';
import { isSameSecret } from '../../access/secrets.ts';
import type { Settings } from '../../settings/schema.ts';
import { type Addresses, canonicalOrigin, isLocal } from './addresses.ts';

/** Who sent a request, or null if nobody that may call. */
export function authenticate(
  headers: Headers,
  settings: Settings,
  addresses: Addresses,
  grants: Grants,
): Caller | null {
  const local = isLocal(headers);
  const route = local ? 'local' : 'remote';
  const origin = local ? addresses.local : canonicalOrigin(addresses);
  const token = /^Bearer +(\S+)$/i.exec(headers.get('authorization') ?? '')?.[1];

  if (token === undefined) {
    // A proxy can be set up to look local, so any public route ends the exemption.
    const isExempt = !settings.require_auth && local && settings.route === 'none' && !settings.public_url;
    return isExempt ? unrestrictedCaller('Local client', route, origin) : null;
  }
  if (settings.auth_token && isSameSecret(token, settings.auth_token))
    return unrestrictedCaller('MCP_AUTH_TOKEN', route, origin);

  const grant = grants.ofToken(token);
  if (!grant || !(local || grant.remote)) return null;
  grants.noteUse(grant);
  return {
    name: grant.name,
    grantId: grant.id,
    scopes: grant.scopes,
    projectIds: grant.projectIds,
    route,
    origin,
  };
}

/** RFC 6750 gives no error code to a request that tried no token. */
export function signInChallenge(headers: Headers, addresses: Addresses): string {
  const metadata = `${canonicalOrigin(addresses)}/.well-known/oauth-protected-resource/mcp`;
  return `Bearer resource_metadata="${metadata}"${headers.has('authorization') ? ', error="invalid_token"' : ''}`;
}
