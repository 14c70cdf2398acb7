import { type Caller, unrestrictedCaller } from '../access/caller.ts';
import type { Grants } from '../access/grants.ts';
import { messageOf } from '../errors.ts';
import type { Log } from '../log.ts';
import type { Database } from '../storage/sqlite.ts';
import type { Gate } from './gate.ts';

interface Parts {
  gate: Gate;
  log: Log;
  database(): Database;
  grants(): Grants;
}

/** The tools that each remote client last fetched. It cannot be told of a change, so its owner is. */
export class FetchedLists {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
    parts.gate.toolsFetched.on(({ caller, names }) => {
      if (caller.route !== 'remote' && caller.route !== 'tunnel') return;
      try {
        this.#store(caller.grantId ?? '', names);
      } catch (error) {
        parts.log.warn(`A fetch of the tool list could not be noted: ${messageOf(error)}`);
      }
    });
  }

  /** The names of the clients whose list is not the current one. */
  outdated(): string[] {
    return [...new Set(this.#behind().map(({ name }) => name))];
  }

  /** Says no more until the list changes again. */
  dismiss(): void {
    for (const { client, current } of this.#behind()) this.#store(client, current);
  }

  #behind(): { client: string; name: string; current: string[] }[] {
    const { database, gate } = this.#parts;
    const rows = database()
      .prepare<[], { client: string; names: string }>('SELECT client, names FROM fetched_tools')
      .all();
    return rows.flatMap(({ client, names }) => {
      const caller = this.#callerOf(client);
      if (!caller) return [];
      const current = gate.toolNames(caller);
      return current.join(' ') === names ? [] : { client, name: caller.name, current };
    });
  }

  /** `client` is a grant's ID, or empty for the one token that has no grant. */
  #callerOf(client: string): Caller | null {
    const grant =
      client === '' ? { name: 'MCP_AUTH_TOKEN', projectIds: null } : this.#parts.grants().get(client);
    return grant && { ...unrestrictedCaller(grant.name, 'remote', null), projectIds: grant.projectIds };
  }

  #store(client: string, names: string[]): void {
    const database = this.#parts.database();
    database.prepare('INSERT OR REPLACE INTO fetched_tools VALUES (?, ?)').run(client, names.join(' '));
    database.exec("DELETE FROM fetched_tools WHERE client <> '' AND client NOT IN (SELECT id FROM grants)");
  }
}
