import { hash } from 'node:crypto';
import { maskBytes } from './masking.ts';

const largeBytes = 4 * 1024;
const maxRemembered = 5000;
const clean = new Set<string>();

/**
 * `maskBytes` for whole files. A large one is read again for each page and search, and hashing it takes
 * a fraction of the scan. The key is the content, so no edit can pass for a clean file.
 */
export function maskFile(bytes: Buffer): boolean {
  if (bytes.length < largeBytes) return maskBytes(bytes);
  const digest = hash('sha256', bytes, 'base64');
  if (clean.has(digest)) return false;
  if (maskBytes(bytes)) return true;
  if (clean.size >= maxRemembered) clean.clear();
  clean.add(digest);
  return false;
}
