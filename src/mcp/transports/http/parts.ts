import type { Grants } from '../../access/grants.ts';
import { enabledScopes, type Scope } from '../../access/scopes.ts';
import type { Log } from '../../log.ts';
import type { Projects } from '../../projects/projects.ts';
import type { SettingsStore } from '../../settings/settings-store.ts';
import type { Database } from '../../storage/sqlite.ts';
import type { Gate } from '../../tools/gate.ts';
import type { Addresses } from './addresses.ts';

/** What the main listener's paths work with. */
export interface HttpParts {
  gate: Gate;
  settings: SettingsStore;
  projects: Projects;
  database: Database;
  grants: Grants;
  log: Log;
  addresses(): Addresses;
}

/** What a client that signs in now can be given. */
export function scopesOn({ settings, projects }: Pick<HttpParts, 'settings' | 'projects'>): Scope[] {
  return enabledScopes(settings.values, projects.current().registrations);
}
