import type { Grants } from '../access/grants.ts';
import type { Log } from '../log.ts';
import type { Environment } from '../processes/environment.ts';
import type { SettingsStore } from '../settings/settings-store.ts';
import type { Gate } from '../tools/gate.ts';

/** What only the app can supply. */
export interface RouteHost {
  /** The folder of a bundled tunnel-client. */
  bundledIn?: string;
  /** The runtime key, for when the environment has none. Rejects if it is there but cannot be read. */
  storedKey?(stateFolder: string): Promise<string | undefined>;
  systemProxy?(): Promise<string | undefined>;
}

export interface RouteParts extends RouteHost {
  settings: SettingsStore;
  gate: Gate;
  grants(): Grants;
  log: Log;
  environment: Environment;
}
