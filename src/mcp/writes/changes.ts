import { hash } from 'node:crypto';
import { StewardError } from '../errors.ts';
import { isText } from '../files/chunk.ts';
import { maskBytes } from '../files/masking.ts';
import type { Replacement } from '../files/replace.ts';
import { notText } from '../text.ts';

// The rules for a client's text. Each function takes the file as `currentBytes` found it.

/** What a read returns unless it is asked for more. */
export const pageBytes = 16_384;
export const maxDocumentBytes = 256 * 1024;

/** The SHA-256 of the masked bytes, so that a revision is no help in guessing a secret. */
export function revisionOf(bytes: Buffer): string {
  const copy = Buffer.from(bytes);
  maskBytes(copy);
  return hash('sha256', copy);
}

export function creating(path: string, content: string): Replacement {
  return { path, before: null, after: bytesOf(content) };
}

/** The addition starts on a line of its own. */
export function appending(path: string, before: Buffer, content: string): Replacement {
  if (!isText(before)) throw notText(path);
  const isOnNewLine = before.length === 0 || before.at(-1) === 0x0a || /^\r?\n/.test(content);
  const lineBreak = isOnNewLine ? '' : before.includes('\r\n') ? '\r\n' : '\n';
  const after = Buffer.concat([before, Buffer.from(lineBreak), bytesOf(content)]);
  if (after.length <= maxDocumentBytes) return { path, before, after };
  throw new StewardError(
    'too_large',
    `${path} would grow to ${after.length} bytes, past the limit of ${maxDocumentBytes}; continue in a new document.`,
  );
}

export interface ReplaceOptions {
  expectedRevision: string | undefined;
  allowShrink: boolean;
  /** How this kind of document is appended to, for the refusals: "append_discussion". */
  appendWith: string;
}

export function replacing(
  path: string,
  before: Buffer,
  content: string,
  { expectedRevision, allowShrink, appendWith }: ReplaceOptions,
): Replacement {
  const after = bytesOf(content);
  if (!isText(before)) throw notText(path);
  if (maskBytes(Buffer.from(before))) {
    throw new StewardError(
      'not_allowed',
      `${path} holds a credential that you see masked, and replacing the text would destroy it; add to it with ${appendWith}.`,
    );
  }
  if (expectedRevision !== revisionOf(before)) {
    throw new StewardError(
      'conflict',
      `expected_revision is not the current revision of ${path}; read it again, and apply your change to that text.`,
    );
  }
  // A client may have cut the read short, and the model would then overwrite what it never saw.
  if (!allowShrink && before.length > pageBytes && after.length * 5 <= before.length * 4) {
    throw new StewardError(
      'conflict',
      `This would shrink ${path} from ${before.length} to ${after.length} bytes, and you may have seen only its start; add to it with ${appendWith}, or read all of it and set allow_shrink.`,
    );
  }
  return { path, before, after };
}

function bytesOf(content: string): Buffer {
  const size = Buffer.byteLength(content);
  if (size > maxDocumentBytes) {
    throw new StewardError(
      'too_large',
      `The content has ${size} bytes, past the limit of ${maxDocumentBytes}; split it into several documents.`,
    );
  }
  if (content.includes('\0') || !content.isWellFormed()) {
    throw new StewardError(
      'invalid_input',
      'The content holds a NUL or half of a surrogate pair, which text cannot; remove it.',
    );
  }
  return Buffer.from(content);
}
