import type { Projects } from '../projects/projects.ts';
import type { Summary } from '../records/record.ts';
import type { Catalog } from '../search/catalog.ts';
import type { SettingsStore } from '../settings/settings-store.ts';

/** What the tools work with. Those that are functions are created on first use. */
export interface Features {
  settings: SettingsStore;
  projects: Projects;
  documents(): Catalog<Summary>;
}
