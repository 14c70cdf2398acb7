import { hash, randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { proxied } from './proxy.ts';

export const publicUrl = 'https://steward.test';
export const chatGptCallback = 'https://chatgpt.com/connector_platform_oauth_redirect';

type Fields = Record<string, string | string[] | undefined>;

function encode(fields: Fields) {
  const pairs = Object.entries(fields).flatMap(([name, value]) =>
    [value ?? []].flat().map((one) => [name, one]),
  );
  return new URLSearchParams(pairs);
}

/** What a redirect hands to the client. Nothing follows it. */
export function returned(response: Response) {
  return Object.fromEntries(new URL(response.headers.get('location')).searchParams);
}

/** A client and its owner's browser, taking each step of a sign-in by hand. */
export function visitor({ origin, state }: { origin: string; state: string }, issuer = publicUrl) {
  const fetch = proxied(issuer, origin);
  const password = () => readFileSync(join(state, 'owner-access.txt'), 'utf8').trim();
  const send = (path: string, init?: RequestInit) => fetch(new URL(path, issuer), init);
  const post = (path: string, fields: Fields, headers = {}) =>
    send(path, { method: 'POST', body: encode(fields), headers });
  const postJson = (path: string, body: unknown, headers = {}) =>
    send(path, {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json', ...headers },
    });
  const register = (metadata = {}) =>
    postJson('/register', {
      client_name: 'ChatGPT',
      redirect_uris: [chatGptCallback],
      token_endpoint_auth_method: 'none',
      ...metadata,
    });

  /** Opens the consent page. `submit` sends its form with the right password, unless told otherwise. */
  async function visit(url: string, headers = {}) {
    const response = await send(url, { headers });
    const page = await response.text();
    const cookie = response.headers.get('set-cookie')?.split(';')[0];
    const csrf = /name="csrf" value="([^"]+)"/.exec(page)?.[1];
    const scope = [...page.matchAll(/name="scope" value="([^"]+)"/g)].map(([, value]) => value);
    const submit = (fields: Fields = {}, sent: object = { cookie, origin: issuer }) =>
      post('/consent', { csrf, scope, password: password(), decision: 'allow', ...fields }, sent);
    return { response, page, cookie, offered: scope, submit };
  }

  async function client(metadata = {}) {
    const { client_id, client_secret, redirect_uris } = await (await register(metadata)).json();
    const code_verifier = randomBytes(32).toString('base64url');
    const common = { client_id, redirect_uri: redirect_uris[0], resource: `${issuer}/mcp` };
    const url = (query: Fields = {}) =>
      `${issuer}/authorize?${encode({
        ...common,
        response_type: 'code',
        state: 'a state',
        code_challenge: hash('sha256', code_verifier, 'base64url'),
        code_challenge_method: 'S256',
        ...query,
      })}`;
    const authorize = (query?: Fields, headers?: object) => visit(url(query), headers);
    const code = async (query?: Fields, answer?: Fields) =>
      returned(await (await authorize(query)).submit(answer)).code;
    const redeem = (code: string, fields: Fields = {}, headers = {}) =>
      post(
        '/token',
        { ...common, client_secret, grant_type: 'authorization_code', code, code_verifier, ...fields },
        headers,
      );
    return {
      id: client_id,
      secret: client_secret,
      url,
      authorize,
      code,
      redeem,
      signIn: async (query?: Fields, answer?: Fields) => (await redeem(await code(query, answer))).json(),
      refresh: (refresh_token: string, fields: Fields = {}) =>
        post('/token', { client_id, client_secret, grant_type: 'refresh_token', refresh_token, ...fields }),
      revoke: (token: string) => post('/revoke', { client_id, client_secret, token }),
    };
  }

  const rpc = (token: string | undefined, method: string, params = {}, headers = {}) =>
    postJson(
      '/mcp',
      { jsonrpc: '2.0', id: 1, method, params },
      { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    );

  return {
    fetch,
    send,
    post,
    postJson,
    password,
    register,
    visit,
    client,
    rpc,
    call: async (token: string, name: string, given = {}) =>
      (await (await rpc(token, 'tools/call', { name, arguments: given })).json()).result,
    statusWith: async (token?: string, headers = {}) => (await rpc(token, 'ping', {}, headers)).status,
  };
}
