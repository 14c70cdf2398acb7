import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';

const realFetch = fetch;

/** Sends a request to a loopback origin with its headers as they are, Host included, which fetch cannot. */
export async function deliver(local: string, sent: Request) {
  const { pathname, search, host } = new URL(sent.url);
  const body = Buffer.from(await sent.arrayBuffer());
  const headers = { host, 'content-length': body.length, ...Object.fromEntries(sent.headers) };
  const outgoing = request(local + pathname + search, { method: sent.method, headers, agent: false });
  const [reply] = await once(outgoing.end(body), 'response');
  const received = Object.entries(reply.headers).map(([name, value]) => [name, String(value)]);
  return new Response(await buffer(reply), { status: reply.statusCode, headers: received });
}

/**
 * A fetch for which `origin` is a proxy in front of `local`. `meddle` may change a request or answer in
 * Steward's place. Other addresses must be loopback.
 */
export function proxied(origin: string, local: string, meddle?: (request: Request) => Response | undefined) {
  return async (input: string | URL | Request, init?: RequestInit) => {
    const sent = new Request(input, init);
    const url = new URL(sent.url);
    if (url.origin === origin && origin !== local) return meddle?.(sent) ?? deliver(local, sent);
    if (url.hostname !== '127.0.0.1') throw new Error(`A test tried to reach ${url.origin}`);
    return realFetch(input, { ...init, redirect: 'manual' });
  };
}
