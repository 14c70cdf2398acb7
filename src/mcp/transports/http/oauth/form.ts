import type { Context } from 'hono';

/** The fields of a form-encoded body. Any other body has none. */
export async function readForm({ req }: Context): Promise<URLSearchParams> {
  const isForm = /^application\/x-www-form-urlencoded\b/i.test(req.header('content-type') ?? '');
  return new URLSearchParams(isForm ? await req.text().catch(() => '') : '');
}
