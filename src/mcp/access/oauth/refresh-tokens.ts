import type { Database } from '../../storage/sqlite.ts';
import type { Grants } from '../grants.ts';
import { hashOf, newToken } from '../secrets.ts';
import { type Approval, isFor, type Presenter, Replay, refusal } from './codes.ts';

type Row = { grantId: string; generation: number; inUse: number; newest: number; approval: string };
type Uses = { uses: number; firstAt: number | null };

const lifetimeMs = 30 * 86_400_000;
const graceMs = 120_000;
const maxRepeats = 20;

/**
 * Rotating refresh tokens. Clients refresh in parallel and replies get lost, so a spent token may come
 * back for a while. What a repeat yields joins the newest generation, which is spent together;
 * otherwise a thief's repeat would start a second chain that nothing ever exposes.
 */
export class RefreshTokens {
  readonly #database: Database;
  readonly #grants: Grants;

  constructor(database: Database, grants: Grants) {
    this.#database = database;
    this.#grants = grants;
  }

  issue(grantId: string, generation: number): string {
    const token = newToken();
    this.#database
      .prepare('INSERT INTO refresh_tokens VALUES (?, ?, ?, ?, 0, NULL)')
      .run(hashOf(token), grantId, generation, Date.now() + lifetimeMs);
    return token;
  }

  /** Says which generation to issue `next`. It must run in a transaction. */
  spend(token: string, presenter: Presenter): { grantId: string; next: number; approval: Approval } {
    const now = Date.now();
    const row = this.#database
      .prepare<[string, number], Row>(`
        SELECT id AS grantId, generation, generation_in_use AS inUse, approval,
          (SELECT max(generation) FROM refresh_tokens WHERE grant_id = id) AS newest
        FROM refresh_tokens AS token JOIN grants ON id = token.grant_id JOIN oauth_codes USING (grant_id)
        WHERE token.hash = ? AND token.expires_at > ?`)
      .get(hashOf(token), now);
    const approval: Approval | undefined = row && JSON.parse(row.approval);
    if (!row || !approval || !isFor(approval, presenter))
      throw refusal('The refresh token is unknown, expired or revoked');

    const { grantId, generation, inUse, newest } = row;
    const { uses, firstAt } = this.#usesOf(grantId, generation);
    const isInGrace = firstAt !== null && now - firstAt <= graceMs;
    if (uses > maxRepeats || (inUse > generation && !isInGrace)) throw new Replay(grantId);

    this.#database
      .prepare(
        'UPDATE refresh_tokens SET uses = uses + 1, first_used_at = ifnull(first_used_at, ?) WHERE hash = ?',
      )
      .run(now, hashOf(token));
    this.#grants.noteGeneration(grantId, generation);
    // A client keeps the reply that came last, so a straggler's must not be one that is already spent.
    return { grantId, next: Math.max(generation + 1, newest), approval };
  }

  #usesOf(grantId: string, generation: number): Uses {
    const sql = `SELECT total(uses) AS uses, min(first_used_at) AS firstAt
      FROM refresh_tokens WHERE grant_id = ? AND generation = ?`;
    return (
      this.#database.prepare<[string, number], Uses>(sql).get(grantId, generation) ?? {
        uses: 0,
        firstAt: null,
      }
    );
  }
}
