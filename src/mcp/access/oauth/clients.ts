import { randomUUID } from 'node:crypto';
import { durably } from '../../storage/database.ts';
import type { Database } from '../../storage/sqlite.ts';
import { hashOf, isSameSecret, newToken } from '../secrets.ts';
import { OAuthError } from './oauth-error.ts';
import type { Registration } from './registration.ts';

export interface Client {
  id: string;
  name: string;
  callbacks: string[];
  /** Null for a public client. */
  secretHash: string | null;
}

const maxClients = 1000;

/** Registered clients. They never expire, because ChatGPT registers once for a connection. */
export class Clients {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  register(registration: Registration): { id: string; secret: string | null } {
    const id = randomUUID();
    const secret = registration.token_endpoint_auth_method === 'none' ? null : newToken();
    durably(this.#database, () => {
      this.#database.exec(`DELETE FROM oauth_clients WHERE (SELECT count(*) FROM oauth_clients) >= ${maxClients}
        AND rowid = (SELECT min(rowid) FROM oauth_clients WHERE NOT was_approved)`);
      this.#database
        .prepare('INSERT INTO oauth_clients VALUES (?, ?, ?, ?, 0)')
        .run(
          id,
          registration.client_name,
          JSON.stringify(registration.redirect_uris),
          secret && hashOf(secret),
        );
    });
    return { id, secret };
  }

  get(id: string): Client | null {
    const sql = `SELECT json_object('id', id, 'name', name, 'callbacks', json(callbacks), 'secretHash', secret_hash)
      FROM oauth_clients WHERE id = ?`;
    return JSON.parse(this.#database.prepare<[string], string>(sql).pluck().get(id) ?? 'null');
  }

  authenticate(id = '', secret = ''): Client {
    const client = this.get(id);
    if (client && (client.secretHash === null || isSameSecret(hashOf(secret), client.secretHash)))
      return client;
    throw new OAuthError('invalid_client', 'The client is unknown or its secret is wrong; register again.');
  }

  /** From now on, no number of other registrations pushes this one out. */
  keep(id: string): void {
    this.#database.prepare('UPDATE oauth_clients SET was_approved = 1 WHERE id = ?').run(id);
  }
}
