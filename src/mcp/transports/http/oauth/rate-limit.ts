import { OAuthError } from '../../../access/oauth/oauth-error.ts';

const windowMs = 60_000;

export class TooManyRequests extends OAuthError {
  readonly retryAfter: string;

  constructor(waitMs: number) {
    super('temporarily_unavailable', 'Too many requests; try again in a minute.');
    this.retryAfter = String(Math.ceil(waitMs / 1000));
  }
}

/**
 * Returns a function that counts a request, and throws once the last minute has had its share. Behind a
 * proxy every request has the same address, so all strangers count as one party.
 */
export function perMinute(limit: number): (party?: string) => void {
  const admitted = new Map<string, number[]>();
  return (party = 'strangers') => {
    const now = Date.now();
    // The upper bound matters when the clock is set back.
    const recent = (admitted.get(party) ?? []).filter((at) => at > now - windowMs && at <= now);
    if (recent.length >= limit) throw new TooManyRequests(Math.min(...recent) + windowMs - now);
    admitted.set(party, [...recent, now]);
  };
}
