import { messageOf, systemCode } from '../errors.ts';

export const patienceMs = 10_000;
const maxBodyBytes = 64 * 1024;

type Reply = { status: number; headers: Headers; body: string };
type Silence = { status: null; code: string; cause: string };

/** One GET, following no redirect. Whatever answers may be a stranger, so only its start is read. */
export async function probe(url: string, token?: string): Promise<Reply | Silence> {
  try {
    const response = await fetch(url, {
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      redirect: 'manual',
      signal: AbortSignal.timeout(patienceMs),
    });
    let body = Buffer.alloc(0);
    for await (const chunk of response.body ?? []) {
      body = Buffer.concat([body, chunk]);
      if (body.length > maxBodyBytes) break;
    }
    return { status: response.status, headers: response.headers, body: body.toString() };
  } catch (error) {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    const code = systemCode(cause) ?? '';
    return { status: null, code, cause: messageOf(cause) || code };
  }
}

/** Steward looks at the token before the method, so 405 means that the token was accepted. */
export function isAdmission(reply: Reply | Silence): boolean {
  return reply.status === 405 && reply.body.includes('"jsonrpc"');
}

/** The issuer that Steward's 401 names, or undefined if this is not Steward's 401. */
export function challengerOf(reply: Reply): string | undefined {
  const challenge = reply.status === 401 ? reply.headers.get('www-authenticate') : null;
  return /resource_metadata="([^"]+?)\/\.well-known\/.*governance:read/.exec(challenge ?? '')?.[1];
}
