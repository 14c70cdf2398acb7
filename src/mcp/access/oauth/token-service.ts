import * as z from 'zod';
import { durably } from '../../storage/database.ts';
import type { Database } from '../../storage/sqlite.ts';
import type { Grant, Grants } from '../grants.ts';
import { completed, type Scope } from '../scopes.ts';
import { hashOf } from '../secrets.ts';
import { Codes, type Presenter, Replay, refusal } from './codes.ts';
import { OAuthError } from './oauth-error.ts';
import { checkResource, readParameters, readScopes } from './parameters.ts';
import { RefreshTokens } from './refresh-tokens.ts';

export interface Tokens {
  access_token: string;
  token_type: 'Bearer';
  expires_in: number;
  refresh_token: string;
  scope: string;
}

/** The sign-in that a code or token stems from. */
export interface Source {
  clientId: string;
  /** Null while the code is unredeemed. */
  grantId: string | null;
}

const accessSeconds = 3600;
const anyGrant = z.object({ grant_type: z.string() });
const codeGrant = z.object({
  code: z.string(),
  code_verifier: z.string().regex(/^[\w.~-]{43,128}$/),
  redirect_uri: z.string().optional(),
});
const refreshGrant = z.object({ refresh_token: z.string(), scope: z.string().optional() });
const revocation = z.object({ token: z.string() });

/** What the token and revocation endpoints do for a client that has been authenticated. */
export class TokenService {
  readonly codes: Codes;
  readonly #refreshTokens: RefreshTokens;
  readonly #database: Database;
  readonly #grants: Grants;

  constructor(database: Database, grants: Grants) {
    this.codes = new Codes(database, grants);
    this.#refreshTokens = new RefreshTokens(database, grants);
    this.#database = database;
    this.#grants = grants;
  }

  /** A refusal spends nothing, but a replay revokes the grant. */
  exchange(form: URLSearchParams, presenter: Presenter): Tokens {
    const { grant_type } = readParameters(anyGrant, form);
    if (grant_type !== 'authorization_code' && grant_type !== 'refresh_token')
      throw new OAuthError('unsupported_grant_type', 'Use authorization_code or refresh_token.');
    checkResource(form, presenter.issuer);
    try {
      return durably(this.#database, () =>
        grant_type === 'refresh_token'
          ? this.#refresh(readParameters(refreshGrant, form), presenter)
          : this.#issue(this.codes.redeem(readParameters(codeGrant, form), presenter), 0),
      );
    } catch (error) {
      if (error instanceof Replay) this.#grants.revoke(error.grantId);
      throw error;
    }
  }

  /** Either kind of token ends the whole grant. An unknown one is no error (RFC 7009). */
  revoke(form: URLSearchParams, clientId: string): void {
    const source = this.sourceOf(readParameters(revocation, form).token);
    if (!source?.grantId) return;
    if (source.clientId !== clientId)
      throw new OAuthError('invalid_grant', "That is another client's token.");
    this.#grants.revoke(source.grantId);
  }

  sourceOf(secret: string): Source | undefined {
    const sql = `SELECT approval ->> '$.client.id' AS clientId, grant_id AS grantId FROM oauth_codes
      WHERE (hash = @hash AND grant_id IS NULL) OR grant_id IN (
        SELECT grant_id FROM refresh_tokens WHERE hash = @hash
        UNION SELECT grant_id FROM access_tokens WHERE hash = @hash)`;
    return this.#database.prepare<[object], Source>(sql).get({ hash: hashOf(secret) });
  }

  #refresh({ refresh_token, scope }: z.output<typeof refreshGrant>, presenter: Presenter): Tokens {
    const { grantId, next, approval } = this.#refreshTokens.spend(refresh_token, presenter);
    const grant = this.#grants.get(grantId);
    if (!grant) throw refusal('The grant is revoked');
    const wanted = completed(readScopes(scope));
    if (wanted.length === 0) return this.#issue(grant, next);

    // A client may repeat its first request, of which the owner allowed only a part.
    const narrowed = grant.scopes.filter((held) => wanted.includes(held));
    if (narrowed.length === 0 || wanted.some((each) => !approval.asked.includes(each)))
      throw new OAuthError('invalid_scope', 'A refresh cannot add a scope; sign in again to ask for it.');
    return this.#issue(grant, next, narrowed);
  }

  #issue(grant: Grant, generation: number, scopes?: Scope[]): Tokens {
    for (const table of ['access_tokens', 'refresh_tokens'])
      this.#database
        .prepare(`DELETE FROM ${table} WHERE grant_id = ? AND expires_at <= ?`)
        .run(grant.id, Date.now());
    const expiresAt = Date.now() + accessSeconds * 1000;
    return {
      access_token: this.#grants.addToken(grant.id, { expiresAt, scopes, generation }),
      token_type: 'Bearer',
      expires_in: accessSeconds,
      refresh_token: this.#refreshTokens.issue(grant.id, generation),
      scope: (scopes ?? grant.scopes).join(' '),
    };
  }
}
