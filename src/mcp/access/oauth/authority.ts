import { durably } from '../../storage/database.ts';
import type { Database } from '../../storage/sqlite.ts';
import type { Grants } from '../grants.ts';
import { ownerPassword } from '../owner-password.ts';
import { type Scope, usable } from '../scopes.ts';
import { isSameSecret } from '../secrets.ts';
import type { Recipient } from './authorization-request.ts';
import { callbackWith } from './callbacks.ts';
import { Clients } from './clients.ts';
import { type Consent, Consents } from './consents.ts';
import { OAuthError } from './oauth-error.ts';
import { TokenService } from './token-service.ts';

/** The consent form, as a browser sent it. */
export interface Answer {
  ticket: string;
  browser: string;
  /** `choose` asks for the list of projects, which only the owner may see. */
  decision: 'allow' | 'choose' | 'deny';
  password: string;
  scopes: readonly string[];
  /** Null for all projects. */
  projectIds: string[] | null;
}

export type Slip = 'wrong_password' | 'no_scope' | 'no_project';

export type Outcome =
  | { next: 'return'; location: string }
  | { next: 'ask'; consent: Consent; ticked: Scope[]; slip?: Slip }
  | { next: 'give up' };

/** Where to send the browser. RFC 9207 wants the issuer named on errors too. */
export function returnTo({ callback, state, issuer }: Recipient, answer: Record<string, string>): string {
  return callbackWith(callback, { ...answer, state, iss: issuer });
}

/** The authorization server of one owner, without its HTTP. All of its state is in the database. */
export class Authority {
  readonly clients: Clients;
  readonly consents: Consents;
  readonly tokens: TokenService;
  readonly #database: Database;
  readonly #stateFolder: string;

  constructor(database: Database, grants: Grants, stateFolder: string) {
    this.clients = new Clients(database);
    this.consents = new Consents(database);
    this.tokens = new TokenService(database, grants);
    this.#database = database;
    this.#stateFolder = stateFolder;
  }

  decide(answer: Answer, issuer: string): Outcome {
    return durably(this.#database, () => {
      const consent = this.consents.find(answer.ticket, answer.browser);
      if (consent?.request.issuer !== issuer) return { next: 'give up' };
      if (answer.decision !== 'deny') return this.#approve(consent, answer);
      return this.#finish(consent, new OAuthError('access_denied', 'The owner declined.').answer);
    });
  }

  #approve(consent: Consent, { decision, password, scopes: chosen, projectIds }: Answer): Outcome {
    const { request } = consent;
    const ticked = request.offered.filter((scope) => scope === 'governance:read' || chosen.includes(scope));
    if (!consent.unlocked && !isSameSecret(password.trim(), ownerPassword(this.#stateFolder)))
      return { next: 'ask', consent, ticked, slip: 'wrong_password' };
    if (decision === 'choose') return { next: 'ask', consent: this.consents.unlock(consent), ticked };

    // A scope whose prerequisite was unticked goes too; adding that back would overrule the owner.
    const scopes = usable(ticked);
    if (scopes.length === 0) return { next: 'ask', consent, ticked, slip: 'no_scope' };
    if (projectIds?.length === 0) return { next: 'ask', consent, ticked, slip: 'no_project' };
    this.clients.keep(request.client.id);
    return this.#finish(consent, { code: this.tokens.codes.issue({ ...request, scopes, projectIds }) });
  }

  #finish(consent: Consent, answer: Record<string, string>): Outcome {
    this.consents.close(consent);
    return { next: 'return', location: returnTo(consent.request, answer) };
  }
}
