import { hash } from 'node:crypto';
import { dirname } from 'node:path';
import type { Level } from '../files/visibility.ts';
import { absolutePath, realPath } from '../paths.ts';
import type { Settings } from '../settings/schema.ts';
import { repositoriesAt } from './allowed-roots.ts';
import { type Entry, entrySchema, maxProjects, narrowest } from './entry.ts';
import type { ProjectsFile } from './projects-file.ts';
import type { Located } from './surroundings.ts';

/** Folders named on the command line. They replace the projects file for one run. */
export interface NamedFolders {
  paths: readonly string[];
  share: Level;
}

export interface ProjectList {
  status: ProjectsFile['status'];
  /** For the owner alone: why nothing is shared. */
  problem: string | null;
  /** Whether the list is the projects file's, and so can be edited. */
  fromFile: boolean;
  /** The same for every host that shares the same things. */
  key: string;
  listed: Located[];
  /** The projects file's entries, whether or not they are in force. */
  written: Located[];
}

export function locate(entries: readonly Entry[], projectsFile: string): Located[] {
  return entries.map((entry) => ({ entry, root: realPath(absolutePath(entry.path, dirname(projectsFile))) }));
}

/** Decides which list is in force: named folders, else `MCP_ALLOWED_ROOTS`, else the projects file. */
export function projectListOf(
  settings: Settings,
  file: ProjectsFile,
  named: NamedFolders | undefined,
): ProjectList {
  const given = entriesForOneRun(settings, named);
  const written = file.status === 'ready' ? locate(file.entries, settings.projects_file) : [];
  const listed = collapse(given ? locate(given, settings.projects_file) : written);
  const roots = given && listed.map(({ root }) => root);
  const key = hash('sha256', JSON.stringify([settings.projects_file, settings.exclude_roots, roots])).slice(
    0,
    16,
  );
  const list = { fromFile: !given, key, written };

  if (listed.length > maxProjects) {
    return {
      ...list,
      status: 'config_error',
      problem: `At most ${maxProjects} folders can be shared.`,
      listed: [],
    };
  }
  // A broken file may hold exclusions for the named folders, so it stops those too.
  if (file.status === 'config_error' || (file.status === 'config_missing' && !given)) {
    return { ...list, ...file, listed: [] };
  }
  return { ...list, status: 'ready', problem: null, listed };
}

function entriesForOneRun(settings: Settings, named: NamedFolders | undefined): Entry[] | undefined {
  const defaults = entrySchema.parse({ path: '.' }, { jitless: true });
  if (named)
    return named.paths.map((path) => ({
      ...defaults,
      path: absolutePath(path, process.cwd()),
      share: named.share,
    }));
  const switches = { memory_write: settings.enable_write, commands: settings.enable_commands };
  return settings.allowed_roots
    ?.flatMap(repositoriesAt)
    .map((path) => ({ ...defaults, ...switches, path, share: 'source' }));
}

function collapse(located: readonly Located[]): Located[] {
  const byRoot = new Map<string, Entry>();
  for (const { root, entry } of located) {
    const earlier = byRoot.get(root);
    byRoot.set(root, earlier ? narrowest(earlier, entry) : entry);
  }
  return [...byRoot].map(([root, entry]) => ({ root, entry }));
}
