import * as z from 'zod';
import { completed, type Scope, usable } from '../scopes.ts';
import { isAllowedCallback, isSameCallback } from './callbacks.ts';
import type { Client, Clients } from './clients.ts';
import { OAuthError } from './oauth-error.ts';
import { checkResource, readParameters, readScopes } from './parameters.ts';

/** Whom to answer. Until this is established, nothing may be redirected. */
export interface Recipient {
  client: Pick<Client, 'id' | 'name'>;
  callback: string;
  state?: string;
  issuer: string;
}

export interface AuthorizationRequest extends Recipient {
  challenge: string;
  /** What the client asked for, which it may repeat when it refreshes. */
  asked: Scope[];
  /** The part of that which is switched on, and so is put to the owner. */
  offered: Scope[];
}

const recipient = z.object({ client_id: z.string(), redirect_uri: z.string().optional() });
const basics = z.object({
  response_type: z.string(),
  scope: z.string().optional(),
  state: z.string().optional(),
});
const pkce = z.object({
  code_challenge: z.string().regex(/^[\w-]{43}$/),
  code_challenge_method: z.literal('S256'),
});

export function readRecipient(
  query: URLSearchParams,
  issuer: string,
  clients: Clients,
  extraCallbacks: readonly string[],
): Recipient {
  const { client_id, redirect_uri } = readParameters(recipient, query);
  const client = clients.get(client_id);
  if (!client) throw new OAuthError('invalid_client', 'The client is not registered here.');

  const { id, name, callbacks } = client;
  const callback = redirect_uri ?? (callbacks.length === 1 ? callbacks[0] : undefined);
  // The owner may have withdrawn an extra callback since the client registered it.
  const isAllowed = callback !== undefined && isAllowedCallback(callback, extraCallbacks);
  if (!isAllowed || !callbacks.some((registered) => isSameCallback(registered, callback)))
    throw new OAuthError('invalid_request', 'redirect_uri is not a callback of this client.');
  return { client: { id, name }, callback, state: query.get('state') || undefined, issuer };
}

export function readAuthorizationRequest(
  query: URLSearchParams,
  to: Recipient,
  enabled: Scope[],
): AuthorizationRequest {
  const { response_type, scope } = readParameters(basics, query);
  if (response_type !== 'code')
    throw new OAuthError('unsupported_response_type', 'response_type must be code.');
  const { code_challenge } = readParameters(pkce, query);
  checkResource(query, to.issuer);

  const named = readScopes(scope);
  const asked = named.length > 0 ? completed(named) : enabled;
  // Granting a scope that is off would widen the grant on the day that it is switched on.
  const offered = usable(asked.filter((each) => enabled.includes(each)));
  if (offered.length === 0) throw new OAuthError('invalid_scope', 'The owner has switched those scopes off.');
  return { ...to, challenge: code_challenge, asked, offered };
}
