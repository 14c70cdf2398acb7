import type { Discussions } from '../discussions/discussions.ts';
import type { Projects } from '../projects/projects.ts';
import type { Summary } from '../records/record.ts';
import type { Catalog } from '../search/catalog.ts';
import type { SettingsStore } from '../settings/settings-store.ts';
import type { CommandRuns } from '../source/commands/command-runs.ts';
import type { Writer } from '../writes/writer.ts';

/** What the tools work with. Those that are functions are created on first use. */
export interface Features {
  settings: SettingsStore;
  projects: Projects;
  writer: Writer;
  commands(): CommandRuns;
  documents(): Catalog<Summary>;
  discussions(): Discussions;
}
