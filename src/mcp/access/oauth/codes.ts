import { hash } from 'node:crypto';
import type { Database } from '../../storage/sqlite.ts';
import type { Grant, Grants } from '../grants.ts';
import { hashOf, isSameSecret, newToken } from '../secrets.ts';
import type { AuthorizationRequest } from './authorization-request.ts';
import { OAuthError } from './oauth-error.ts';

/** A request, and what the owner allowed of it. */
export type Approval = AuthorizationRequest & Pick<Grant, 'scopes' | 'projectIds'>;

/** Who is at the token endpoint, and under which origin it was reached. */
export interface Presenter {
  clientId: string;
  issuer: string;
}

/** A code or refresh token came back that should have been spent, so two parties hold it. */
export class Replay extends OAuthError {
  readonly grantId: string;

  constructor(grantId: string) {
    super('invalid_grant', `That was used before, so grant ${grantId} is revoked; sign in again.`);
    this.grantId = grantId;
  }
}

type Row = { approval: string; expiresAt: number; grantId: string | null };

const lifetimeMs = 120_000;

export function isFor({ client, issuer }: Approval, presenter: Presenter): boolean {
  return client.id === presenter.clientId && issuer === presenter.issuer;
}

/** Authorization codes. A redeemed one stays as long as its grant, as the record of that sign-in. */
export class Codes {
  readonly #database: Database;
  readonly #grants: Grants;

  constructor(database: Database, grants: Grants) {
    this.#database = database;
    this.#grants = grants;
  }

  issue(approval: Approval): string {
    const code = newToken();
    this.#database
      .prepare('DELETE FROM oauth_codes WHERE grant_id IS NULL AND expires_at <= ?')
      .run(Date.now());
    this.#database
      .prepare('INSERT INTO oauth_codes VALUES (?, ?, ?, NULL)')
      .run(hashOf(code), JSON.stringify(approval), Date.now() + lifetimeMs);
    return code;
  }

  /** Turns a code into its grant. It must run in a transaction. */
  redeem(proof: { code: string; code_verifier: string; redirect_uri?: string }, presenter: Presenter): Grant {
    const row = this.#database
      .prepare<[string], Row>(
        'SELECT approval, expires_at AS expiresAt, grant_id AS grantId FROM oauth_codes WHERE hash = ?',
      )
      .get(hashOf(proof.code));
    const approval: Approval | undefined = row && JSON.parse(row.approval);
    if (!row || !approval || !isFor(approval, presenter)) throw refusal('The code is unknown');
    if (!isSameSecret(hash('sha256', proof.code_verifier, 'base64url'), approval.challenge))
      throw refusal('code_verifier does not fit the challenge');
    if ((proof.redirect_uri ?? approval.callback) !== approval.callback)
      throw refusal('redirect_uri is not the one that got the code');
    // Only after the proof: a code that was merely seen in a log or a history must not end a grant.
    if (row.grantId) throw new Replay(row.grantId);
    if (row.expiresAt <= Date.now()) throw refusal('The code has expired');

    const { client, scopes, projectIds, issuer } = approval;
    const remote = issuer.startsWith('https:');
    const grant = this.#grants.create({
      kind: 'oauth',
      name: client.name,
      scopes,
      projectIds,
      remote,
      issuer,
    });
    this.#database
      .prepare('UPDATE oauth_codes SET grant_id = ? WHERE hash = ?')
      .run(grant.id, hashOf(proof.code));
    return grant;
  }
}

export function refusal(cause: string): OAuthError {
  return new OAuthError('invalid_grant', `${cause}; sign in again.`);
}
