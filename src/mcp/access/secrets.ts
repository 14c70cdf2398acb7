import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 256 random bits. The prefix lets masking recognise one that was pasted into a project. */
export function newToken(): string {
  return `stw_${randomBytes(32).toString('base64url')}`;
}

export function hashOf(secret: string): string {
  return hash('sha256', secret);
}

export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', expected, 'buffer'));
}
