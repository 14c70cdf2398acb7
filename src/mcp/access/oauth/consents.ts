import type { Database } from '../../storage/sqlite.ts';
import { hashOf, newToken } from '../secrets.ts';
import type { AuthorizationRequest } from './authorization-request.ts';

/** A request that waits for the owner's decision. */
export interface Consent {
  /** Names the consent in its form, and is the form's CSRF token. */
  ticket: string;
  request: AuthorizationRequest;
  /** Whether the owner password has been given for it. */
  unlocked: boolean;
}

const lifetimeMs = 10 * 60_000;

/** Each consent belongs to the browser that opened it, known by a cookie. */
export class Consents {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  open(request: AuthorizationRequest, browser: string): Consent {
    const ticket = newToken();
    this.#database.prepare('DELETE FROM oauth_consents WHERE expires_at <= ?').run(Date.now());
    this.#database
      .prepare('INSERT INTO oauth_consents VALUES (?, ?, ?, ?, 0, ?)')
      .run(
        hashOf(ticket),
        request.client.id,
        hashOf(browser),
        JSON.stringify(request),
        Date.now() + lifetimeMs,
      );
    return { ticket, request, unlocked: false };
  }

  find(ticket: string, browser: string): Consent | null {
    const row = this.#database
      .prepare<[string, string, number], { request: string; unlocked: number }>(
        'SELECT request, unlocked FROM oauth_consents WHERE hash = ? AND browser_hash = ? AND expires_at > ?',
      )
      .get(hashOf(ticket), hashOf(browser), Date.now());
    return row ? { ticket, request: JSON.parse(row.request), unlocked: row.unlocked === 1 } : null;
  }

  unlock(consent: Consent): Consent {
    this.#database
      .prepare('UPDATE oauth_consents SET unlocked = 1 WHERE hash = ?')
      .run(hashOf(consent.ticket));
    return { ...consent, unlocked: true };
  }

  close({ ticket }: Consent): void {
    this.#database.prepare('DELETE FROM oauth_consents WHERE hash = ?').run(hashOf(ticket));
  }
}
