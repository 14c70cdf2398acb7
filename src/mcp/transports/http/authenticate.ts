import { admitsAnyLocal, type Caller, unrestrictedCaller } from '../../access/caller.ts';
import { isSameSecret } from '../../access/secrets.ts';
import { canonicalOrigin, isLocal, metadataPaths } from './addresses.ts';
import { type HttpParts, scopesOn } from './parts.ts';

/** Who sent a request, or null if nobody that may call. */
export function authenticate(headers: Headers, parts: HttpParts): Caller | null {
  const { values: settings } = parts.settings;
  const addresses = parts.addresses();
  const issuer = canonicalOrigin(addresses);
  const local = isLocal(headers);
  const route = local ? 'local' : 'remote';
  const origin = local ? addresses.local : issuer;
  const token = bearerToken(headers);

  if (token === undefined)
    return local && admitsAnyLocal(settings) ? unrestrictedCaller('Local client', route, origin) : null;
  if (settings.auth_token && isSameSecret(token, settings.auth_token))
    return unrestrictedCaller('MCP_AUTH_TOKEN', route, origin);

  const grant = parts.grants.admit(token, { local, issuer });
  if (!grant) return null;
  return {
    name: grant.name,
    grantId: grant.id,
    scopes: grant.scopes,
    projectIds: grant.projectIds,
    // The check starts on this computer, and must not pass for a remote client having connected.
    route: grant.kind === 'check' ? 'local' : route,
    origin: grant.issuer ?? origin,
  };
}

export function signInChallenge(headers: Headers, parts: HttpParts): string {
  return [
    `Bearer resource_metadata="${canonicalOrigin(parts.addresses())}${metadataPaths.resource}"`,
    `scope="${scopesOn(parts).join(' ')}"`,
    // RFC 6750 gives no error code to a request that tried no token.
    ...(bearerToken(headers) ? ['error="invalid_token"'] : []),
  ].join(', ');
}

function bearerToken(headers: Headers): string | undefined {
  return /^Bearer +(.+)$/i.exec(headers.get('authorization') ?? '')?.[1];
}
