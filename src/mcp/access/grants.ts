import { randomBytes } from 'node:crypto';
import { Emitter } from '../emitter.ts';
import { StewardError } from '../errors.ts';
import { durably } from '../storage/database.ts';
import type { Database, Statement } from '../storage/sqlite.ts';
import { type Scope, withPrerequisites } from './scopes.ts';
import { hashOf, newToken } from './secrets.ts';

/** One client's access. Times are epoch milliseconds. */
export interface Grant {
  id: string;
  kind: 'token' | 'oauth' | 'tunnel';
  name: string;
  scopes: Scope[];
  /** Null for all projects. */
  projectIds: string[] | null;
  /** Whether it works for requests that are not local. */
  remote: boolean;
  createdAt: number;
  lastUsedAt: number | null;
}

export type NewGrant = Omit<Grant, 'id' | 'createdAt' | 'lastUsedAt'>;

const asJson = `json_object('id', id, 'kind', kind, 'name', name, 'scopes', json(scopes),
  'projectIds', json(project_ids), 'remote', json(iif(remote, 'true', 'false')),
  'createdAt', created_at, 'lastUsedAt', last_used_at)`;
const lastUseGrainMs = 60_000;

/** Every request reads its grant afresh, so a revocation by any process applies to the next one. */
export class Grants {
  /** Fires when this process creates, changes or revokes a grant. */
  readonly changed = new Emitter();
  readonly #database: Database;
  readonly #byId: Statement<[string], string>;
  readonly #byToken: Statement<[string], string>;

  constructor(database: Database) {
    this.#database = database;
    const select = (rest: string): Statement<[string], string> =>
      database.prepare<[string], string>(`SELECT ${asJson} FROM grants ${rest}`).pluck();
    this.#byId = select('WHERE id = ?');
    this.#byToken = select('JOIN access_tokens ON grant_id = id WHERE hash = ?');
  }

  list(): Grant[] {
    const rows = this.#database
      .prepare<[], string>(`SELECT ${asJson} FROM grants ORDER BY created_at`)
      .pluck()
      .all();
    return rows.map((row) => JSON.parse(row));
  }

  get(id: string): Grant | null {
    return JSON.parse(this.#byId.get(id) ?? 'null');
  }

  ofToken(token: string): Grant | null {
    return JSON.parse(this.#byToken.get(hashOf(token)) ?? 'null');
  }

  create(wanted: NewGrant): Grant {
    const name = wanted.name.replace(/\p{C}+/gu, ' ').trim();
    if (name === '' || name.length > 100)
      throw new StewardError('invalid_input', 'A name has 1 to 100 characters.');
    const scopes = [...new Set(wanted.scopes.flatMap(withPrerequisites))];
    const grant = {
      ...wanted,
      name,
      scopes,
      id: randomBytes(6).toString('hex'),
      createdAt: Date.now(),
      lastUsedAt: null,
    };
    const { id, kind, projectIds, remote, createdAt } = grant;
    const projects = projectIds && JSON.stringify(projectIds);
    this.#write(
      'INSERT INTO grants VALUES (?, ?, ?, ?, ?, ?, ?, NULL)',
      id,
      kind,
      name,
      JSON.stringify(scopes),
      projects,
      Number(remote),
      createdAt,
    );
    return grant;
  }

  /** The token is returned once; only its hash is kept. */
  createAccessToken(wanted: Omit<NewGrant, 'kind'>): { grant: Grant; token: string } {
    const token = newToken();
    return durably(this.#database, () => {
      const grant = this.create({ ...wanted, kind: 'token' });
      this.#write('INSERT INTO access_tokens (hash, grant_id) VALUES (?, ?)', hashOf(token), grant.id);
      return { grant, token };
    });
  }

  setScopes(id: string, scopes: readonly Scope[]): void {
    const whole = [...new Set(scopes.flatMap(withPrerequisites))];
    this.#write('UPDATE grants SET scopes = ? WHERE id = ?', JSON.stringify(whole), id);
  }

  /** Keeps the grants of a project whose folder has moved. */
  replaceProject(oldId: string, newId: string): void {
    this.#write('UPDATE grants SET project_ids = replace(project_ids, ?, ?)', `"${oldId}"`, `"${newId}"`);
  }

  /** Says whether there was such a grant. */
  revoke(id: string): boolean {
    return this.#write('DELETE FROM grants WHERE id = ?', id) > 0;
  }

  revokeAll(): number {
    return this.#write('DELETE FROM grants');
  }

  noteUse({ id, lastUsedAt }: Grant): void {
    if (Date.now() - (lastUsedAt ?? 0) < lastUseGrainMs) return;
    try {
      this.#database.prepare('UPDATE grants SET last_used_at = ? WHERE id = ?').run(Date.now(), id);
    } catch {
      // A full disk should not turn a valid token away.
    }
  }

  #write(sql: string, ...values: unknown[]): number {
    const { changes } = durably(this.#database, () => this.#database.prepare(sql).run(...values));
    queueMicrotask(() => this.changed.emit());
    return changes;
  }
}
