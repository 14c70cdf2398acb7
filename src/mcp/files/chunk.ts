import { isUtf8 } from 'node:buffer';
import { hash } from 'node:crypto';
import { posix } from 'node:path';
import { StewardError } from '../errors.ts';
import { notText } from '../text.ts';
import type { SharedFile } from './project-view.ts';

export interface ByteRange {
  offset: number;
  length: number;
}

export interface Chunk {
  path: string;
  encoding: 'utf-8' | 'base64';
  mime_type: string;
  size: number;
  modified_ns: number;
  offset: number;
  bytes_read: number;
  sha256_chunk: string;
  next_offset: number | null;
  masked: boolean;
  content: string;
}

const mimeTypes: Record<string, string> = {
  '.md': 'text/markdown',
  '.json': 'application/json',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.pdf': 'application/pdf',
};

export function isText(bytes: Buffer): boolean {
  return isUtf8(bytes) && !bytes.includes(0);
}

/** Masking cannot see into UTF-16 or an archive, so of what is not text only pictures and PDFs are sent. */
export function contentTypeOf({ path, bytes }: SharedFile, mustBeText = false): string {
  const type = mimeTypes[posix.extname(path).toLowerCase()] ?? 'text/plain';
  const mayBeBinary = !mustBeText && /^image|pdf$/.test(type);
  if (!mayBeBinary && !isText(bytes)) throw notText(path);
  return type;
}

/** A part of a masked file, with what a client needs to fetch and check the rest. */
export function chunkOf(file: SharedFile, range: ByteRange, encoding: Chunk['encoding']): Chunk {
  const { path, bytes, masked, stats } = file;
  const type = contentTypeOf(file, encoding === 'utf-8');
  const part = encoding === 'utf-8' ? sliceText(bytes, range) : sliceBytes(bytes, range);
  const end = range.offset + part.length;
  return {
    path,
    encoding,
    mime_type: type,
    size: bytes.length,
    modified_ns: Math.round(stats.mtimeMs * 1e6),
    offset: range.offset,
    bytes_read: part.length,
    sha256_chunk: hash('sha256', part),
    next_offset: end < bytes.length ? end : null,
    masked,
    content: part.toString(encoding),
  };
}

/** Ends on a character boundary, and holds at least one character, so that paging always advances. */
export function sliceText(bytes: Buffer, range: ByteRange): Buffer {
  const { offset } = range;
  const continues = (at: number): boolean => ((bytes[at] ?? 0) & 0xc0) === 0x80;
  if (continues(offset)) {
    throw new StewardError(
      'invalid_input',
      `Offset ${offset} is inside a character; use a next_offset from an earlier read.`,
    );
  }
  let end = offset + sliceBytes(bytes, range).length;
  while (continues(end)) end--;
  if (end === offset && offset < bytes.length)
    do end++;
    while (continues(end));
  return bytes.subarray(offset, end);
}

function sliceBytes(bytes: Buffer, { offset, length }: ByteRange): Buffer {
  if (offset > bytes.length) {
    throw new StewardError(
      'invalid_input',
      `Offset ${offset} is past the end; the text has ${bytes.length} bytes.`,
    );
  }
  return bytes.subarray(offset, offset + length);
}
