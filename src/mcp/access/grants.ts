import { randomBytes } from 'node:crypto';
import { Emitter } from '../emitter.ts';
import { StewardError } from '../errors.ts';
import { durably } from '../storage/database.ts';
import { rememberRows } from '../storage/remembered-rows.ts';
import type { Database, Statement } from '../storage/sqlite.ts';
import { maxNameLength, plainName } from './names.ts';
import { completed, type Scope } from './scopes.ts';
import { hashOf, newToken } from './secrets.ts';

/** One client's access. Times are epoch milliseconds. */
export interface Grant {
  id: string;
  /** A `check` grant lasts as long as one connection check. */
  kind: 'token' | 'oauth' | 'tunnel' | 'check';
  name: string;
  scopes: Scope[];
  /** Null for all projects. */
  projectIds: string[] | null;
  /** Whether it works for requests that are not local. */
  remote: boolean;
  /** The origin at which an OAuth client signed in. Its tokens work at no other. */
  issuer: string | null;
  createdAt: number;
  lastUsedAt: number | null;
}

export type NewGrant = Omit<Grant, 'id' | 'issuer' | 'createdAt' | 'lastUsedAt'> & { issuer?: string };

interface TokenTerms {
  expiresAt?: number;
  /** Fewer than the grant's, if a client asked for fewer. */
  scopes?: readonly Scope[];
  /** How many refreshes lie between the sign-in and this token. */
  generation?: number;
}

/** Where a token is presented. */
interface Door {
  local: boolean;
  issuer: string;
}

type TokenRow = [
  grant: string,
  narrowed: string | null,
  expiresAt: number | null,
  generation: number,
  inUse: number,
];

const asJson = `json_object('id', id, 'kind', kind, 'name', name, 'scopes', json(scopes),
  'projectIds', json(project_ids), 'remote', json(iif(remote, 'true', 'false')), 'issuer', issuer,
  'createdAt', created_at, 'lastUsedAt', last_used_at)`;
const lastUseGrainMs = 60_000;

/** A revocation, by any process, applies to the next request. */
export class Grants {
  /** Fires when this process creates, changes or revokes a grant. */
  readonly changed = new Emitter();
  /** Fires when this process has created a grant. */
  readonly created = new Emitter<Grant>();
  readonly #database: Database;
  readonly #byId: Statement<[string], string>;
  readonly #byToken: (hash: string) => TokenRow | undefined;

  constructor(database: Database) {
    this.#database = database;
    this.#byId = database.prepare<[string], string>(`SELECT ${asJson} FROM grants WHERE id = ?`).pluck();
    const byToken = `SELECT ${asJson}, narrowed_scopes, expires_at, generation, generation_in_use
      FROM access_tokens JOIN grants ON id = grant_id WHERE hash = ?`;
    const statement = database.prepare<[string], TokenRow>(byToken).raw();
    this.#byToken = rememberRows(database, ['grants', 'access_tokens'], (hash) => statement.get(hash));
  }

  /** A check that was interrupted could not revoke its grant, which ends with its token instead. */
  list(): Grant[] {
    const sql = `SELECT ${asJson} FROM grants
      WHERE kind != 'check' OR id IN (SELECT grant_id FROM access_tokens WHERE expires_at > ?)
      ORDER BY created_at`;
    const rows = this.#database.prepare<[number], string>(sql).pluck().all(Date.now());
    return rows.map((row) => JSON.parse(row));
  }

  get(id: string): Grant | null {
    return JSON.parse(this.#byId.get(id) ?? 'null');
  }

  /** What a token may do at this door, or null. */
  admit(token: string, { local, issuer }: Door): Grant | null {
    const row = this.#byToken(hashOf(token));
    if (!row) return null;
    const [json, narrowed, expiresAt, generation, inUse] = row;
    const grant: Grant = JSON.parse(json);
    if (expiresAt !== null && expiresAt <= Date.now()) return null;
    if ((grant.issuer ?? issuer) !== issuer || !(local || grant.remote)) return null;
    if (generation > inUse) this.noteGeneration(grant.id, generation);
    this.noteUse(grant);
    return narrowed ? { ...grant, scopes: JSON.parse(narrowed) } : grant;
  }

  create({ issuer, ...wanted }: NewGrant): Grant {
    const name = plainName(wanted.name);
    if (name === '' || name.length > maxNameLength)
      throw new StewardError('invalid_input', `A name has 1 to ${maxNameLength} characters.`);
    const grant: Grant = {
      id: randomBytes(6).toString('hex'),
      ...wanted,
      name,
      scopes: completed(wanted.scopes),
      projectIds: wanted.projectIds && [...new Set(wanted.projectIds)],
      issuer: issuer ?? null,
      createdAt: Date.now(),
      lastUsedAt: null,
    };
    this.#write(
      `INSERT INTO grants (id, kind, name, scopes, project_ids, remote, issuer, created_at)
      VALUES (@id, @kind, @name, @scopes, @projectIds, @remote, @issuer, @createdAt)`,
      {
        ...grant,
        scopes: JSON.stringify(grant.scopes),
        projectIds: grant.projectIds && JSON.stringify(grant.projectIds),
        remote: Number(grant.remote),
      },
    );
    // By then, the transaction around this call has been committed or undone.
    queueMicrotask(() => this.#database.open && this.get(grant.id) && this.created.emit(grant));
    return grant;
  }

  createAccessToken(wanted: Omit<NewGrant, 'kind'>): { grant: Grant; token: string } {
    return durably(this.#database, () => {
      const grant = this.create({ ...wanted, kind: 'token' });
      return { grant, token: this.addToken(grant.id) };
    });
  }

  /** The token is returned once; only its hash is kept. */
  addToken(grantId: string, { expiresAt, scopes, generation = 0 }: TokenTerms = {}): string {
    const token = newToken();
    const terms = [expiresAt, scopes && JSON.stringify(scopes), generation];
    this.#write('INSERT INTO access_tokens VALUES (?, ?, ?, ?, ?)', hashOf(token), grantId, ...terms);
    return token;
  }

  setScopes(id: string, scopes: readonly Scope[]): void {
    this.#write('UPDATE grants SET scopes = ? WHERE id = ?', JSON.stringify(completed(scopes)), id);
  }

  /** Keeps the grants of a project whose folder has moved. */
  replaceProject(oldId: string, newId: string): void {
    this.#write('UPDATE grants SET project_ids = replace(project_ids, ?, ?)', `"${oldId}"`, `"${newId}"`);
  }

  /** Says whether there was such a grant. */
  revoke(id: string): boolean {
    return this.#write('DELETE FROM grants WHERE id = ?', id) > 0;
  }

  /** Sign-ins that are under way end too, or they would become grants afterwards. */
  revokeAll(): number {
    return durably(this.#database, () => {
      const { length } = this.list();
      this.#database.exec('DELETE FROM oauth_consents; DELETE FROM oauth_codes');
      this.#write('DELETE FROM grants');
      return length;
    });
  }

  noteUse({ id, lastUsedAt }: Grant): void {
    if (Date.now() - (lastUsedAt ?? 0) < lastUseGrainMs) return;
    this.#note('UPDATE grants SET last_used_at = ? WHERE id = ?', Date.now(), id);
  }

  /** The client has shown that it received this generation of tokens, so it needs no older one. */
  noteGeneration(id: string, generation: number): void {
    this.#note(
      'UPDATE grants SET generation_in_use = max(generation_in_use, ?) WHERE id = ?',
      generation,
      id,
    );
  }

  #note(sql: string, ...values: unknown[]): void {
    const isPartOfChange = this.#database.inTransaction;
    try {
      this.#database.prepare(sql).run(...values);
    } catch (error) {
      // A full disk should not turn a valid token away, but it does fail a larger change.
      if (isPartOfChange) throw error;
    }
  }

  #write(sql: string, ...values: unknown[]): number {
    const { changes } = durably(this.#database, () => this.#database.prepare(sql).run(...values));
    queueMicrotask(() => this.changed.emit());
    return changes;
  }
}
