import { existsSync } from 'node:fs';
import type { Grant, Grants } from '../../access/grants.ts';
import type { Scope } from '../../access/scopes.ts';
import { writeOwnerFile } from '../../storage/owner-file.ts';
import type { RouteParts } from '../parts.ts';
import { routeFile } from '../route-files.ts';

const startingScopes: Scope[] = ['governance:read', 'discussion:read', 'discussion:write'];

export function tunnelGrant(grants: Grants): Grant | undefined {
  return grants.list().find(({ kind }) => kind === 'tunnel');
}

/** The tunnel's grant, made on first use. One that was revoked comes back only if `mayRenew`. */
export function ensureTunnelGrant(
  { grants, settings }: Pick<RouteParts, 'grants' | 'settings'>,
  mayRenew: boolean,
): Grant | undefined {
  const existing = tunnelGrant(grants());
  if (existing) return existing;
  // Revoking deletes the grant, so this file is what tells "revoked" from "never made".
  const marker = routeFile(settings.stateFolder, 'tunnel-grant');
  if (existsSync(marker) && !mayRenew) return undefined;
  const name = 'ChatGPT tunnel';
  const grant = grants().create({
    kind: 'tunnel',
    name,
    scopes: startingScopes,
    projectIds: null,
    remote: true,
  });
  writeOwnerFile(marker, grant.id);
  return grant;
}
