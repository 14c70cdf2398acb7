import type * as z from 'zod';
import { type Scope, scopes } from '../scopes.ts';
import { OAuthError } from './oauth-error.ts';

export const offlineAccess = 'offline_access';

/** Reads the parameters that a schema names. By RFC 6749 an empty one is absent, and none may repeat. */
export function readParameters<Schema extends z.ZodObject>(
  schema: Schema,
  given: URLSearchParams,
): z.output<Schema> {
  const entries = Object.keys(schema.shape).map((name) => {
    const [value, repeated] = given.getAll(name).filter(Boolean);
    if (repeated) throw new OAuthError('invalid_request', `${name} is given more than once.`);
    return [name, value];
  });
  const { data, error } = schema.safeParse(Object.fromEntries(entries));
  if (error)
    throw new OAuthError('invalid_request', `${String(error.issues[0]?.path[0])} is missing or malformed.`);
  return data;
}

/** The scopes that a `scope` parameter names. Refresh tokens need no asking for. */
export function readScopes(parameter = ''): Scope[] {
  const words = parameter.split(' ').filter((word) => word !== '' && word !== offlineAccess);
  const known = scopes.filter((scope) => words.includes(scope));
  if (known.length === new Set(words).size) return known;
  throw new OAuthError('invalid_scope', `The scopes are ${scopes.join(', ')} and ${offlineAccess}.`);
}

/** There is one resource, so a client that names none gets it. RFC 8707 lets the parameter repeat. */
export function checkResource(given: URLSearchParams, issuer: string): void {
  const ours = `${issuer}/mcp`;
  const isOurs = (resource: string): boolean =>
    URL.canParse(resource) && new URL(resource).href.replace(/\/$/, '') === ours;
  if (!given.getAll('resource').filter(Boolean).every(isOurs))
    throw new OAuthError('invalid_target', `The resource is ${ours}; give the client that URL.`);
}
