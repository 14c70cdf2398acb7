import { metadataPaths } from '../transports/http/addresses.ts';
import { type Finding, finding } from './findings.ts';
import { challengerOf, probe } from './probe.ts';

/** Whether a client without a token gets this Steward's invitation to sign in. */
export async function checkProxy(origin: string): Promise<Finding | null> {
  const reply = await probe(`${origin}/mcp`);
  if (reply.status === null) {
    if (/^(ENOTFOUND|EAI_)/.test(reply.code)) return finding('unknown_name', reply.cause);
    return finding(
      /CERT|SSL|TLS|SIGNATURE/.test(reply.code) ? 'bad_certificate' : 'unreachable',
      reply.cause,
    );
  }
  if (challengerOf(reply) === origin) return null;

  const { status, headers, body } = reply;
  const seen = `HTTP ${status}`;
  if (status >= 300 && status < 400) return finding('redirected', `${seen}, ${headers.get('location')}`);
  if (status >= 502) return finding('bad_gateway', seen);
  if (status === 403 && body.includes('Host or Origin')) return finding('wrong_host', seen);
  return finding(status === 401 && !challengerOf(reply) ? 'challenge_lost' : 'not_steward', seen);
}

/** Asks for every path of a sign-in, in a way that starts none, and looks for Steward's own answer. */
export async function checkSignInPaths(origin: string): Promise<Finding | null> {
  const [page, postOnly] = ['<title>Steward</title>', '"invalid_request"'];
  const marks = {
    [metadataPaths.resource]: `"resource":"${origin}/mcp"`,
    [metadataPaths.server]: `"issuer":"${origin}"`,
    '/register': postOnly,
    '/authorize': page,
    '/consent': page,
    '/token': postOnly,
    '/revoke': postOnly,
  };
  const results = await Promise.all(
    Object.entries(marks).map(async ([path, mark]) => {
      const reply = await probe(origin + path);
      return reply.status !== null && reply.body.includes(mark) ? [] : [path];
    }),
  );
  const missing = results.flat();
  if (missing.length === results.length) return finding('only_mcp');
  return missing.length > 0 ? finding('paths_missing', missing.join(', ')) : null;
}
