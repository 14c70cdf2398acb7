import { unescape as percentDecoded } from 'node:querystring';
import * as z from 'zod';
import type { Client, Clients } from '../../../access/oauth/clients.ts';
import { OAuthError } from '../../../access/oauth/oauth-error.ts';
import { readParameters } from '../../../access/oauth/parameters.ts';

const inBody = z.object({ client_id: z.string().optional(), client_secret: z.string().optional() });

/** A client with a secret may send it either way, whichever it registered, but not both ways. */
export function authenticateClient(headers: Headers, form: URLSearchParams, clients: Clients): Client {
  const { client_id, client_secret } = readParameters(inBody, form);
  const basic = /^Basic +(.*)$/i.exec(headers.get('authorization') ?? '')?.[1];
  if (basic === undefined) return clients.authenticate(client_id, client_secret);

  // RFC 6749 has both halves form-encoded, and strict clients encode even "-" and "_".
  const [id, secret] = Buffer.from(basic, 'base64')
    .toString()
    .split(':')
    .map((half) => percentDecoded(half));
  if (client_secret || (client_id && client_id !== id))
    throw new OAuthError(
      'invalid_request',
      "Send the client's credentials in the header or the body, not both.",
    );
  return clients.authenticate(id, secret);
}
