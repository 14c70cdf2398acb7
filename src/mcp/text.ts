import { StewardError } from './errors.ts';

const decoder = new TextDecoder('utf-8', { fatal: true });

/** The text of a UTF-8 file, without its byte order mark. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    // UTF-16 that holds only ASCII is valid UTF-8, with a NUL in every other byte.
    if (!bytes.includes(0)) return decoder.decode(bytes);
  } catch {}
  throw notText(name);
}

export function notText(name: string): StewardError {
  return new StewardError(
    'not_text',
    `${name} is not UTF-8 text: it is binary, or in another encoding such as UTF-16 or GBK, and must be saved as UTF-8.`,
  );
}
