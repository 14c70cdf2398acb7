import * as z from 'zod';
import { maxNameLength, plainName } from '../names.ts';
import { isAllowedCallback } from './callbacks.ts';
import { OAuthError } from './oauth-error.ts';

export const authMethods = ['none', 'client_secret_post', 'client_secret_basic'] as const;
export const grantTypes = ['authorization_code', 'refresh_token'] as const;

/** What Steward keeps of a client's RFC 7591 metadata. Its `scope` is not kept, so it can ask for more later. */
export interface Registration {
  client_name: string;
  redirect_uris: string[];
  token_endpoint_auth_method: (typeof authMethods)[number];
}

const listWith = (needed: string): z.ZodType =>
  z
    .array(z.string())
    .refine((list) => list.includes(needed), `must include ${needed}`)
    .nullish();

const metadata = z.object({
  redirect_uris: z.array(z.string().max(2000)).min(1).max(10),
  client_name: z.string().nullish(),
  token_endpoint_auth_method: z.enum(authMethods).nullish(),
  grant_types: listWith('authorization_code'),
  response_types: listWith('code'),
});

export function readRegistration(body: unknown, extraCallbacks: readonly string[]): Registration {
  const { data, error } = metadata.safeParse(body);
  if (error) {
    const field = String(error.issues[0]?.path[0] ?? 'The JSON body');
    const code = field === 'redirect_uris' ? 'invalid_redirect_uri' : 'invalid_client_metadata';
    throw new OAuthError(code, `${field}: ${error.issues[0]?.message.replaceAll('"', "'")}`);
  }
  const unknown = data.redirect_uris.find((uri) => !isAllowedCallback(uri, extraCallbacks));
  if (unknown !== undefined) {
    throw new OAuthError(
      'invalid_redirect_uri',
      `This callback is not allowed unless the owner adds it to OPPEN_EXTRA_REDIRECT_URIS: ${unknown}`,
    );
  }
  return {
    client_name: plainName(plainName(data.client_name ?? '').slice(0, maxNameLength)) || 'MCP client',
    redirect_uris: data.redirect_uris,
    token_endpoint_auth_method: data.token_endpoint_auth_method ?? 'client_secret_basic',
  };
}
