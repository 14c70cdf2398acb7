import { hash } from 'node:crypto';
import type { Core } from '../../mcp/core.ts';
import { StewardError } from '../../mcp/errors.ts';
import { pace } from '../../mcp/pace.ts';
import { type Entry, maxProjects } from '../../mcp/projects/entry.ts';
import { isProblem, type Problem } from '../../mcp/projects/problem.ts';
import { projectIdOf } from '../../mcp/projects/project.ts';
import { refusalOf, statRoot } from '../../mcp/projects/root-folder.ts';
import type { SettingName } from '../../mcp/settings/schema.ts';
import type { SettingsChange } from '../../mcp/settings/settings-store.ts';
import { excluding } from '../exclusion-list.ts';
import { lockOf } from '../setting-lock.ts';
import { readSetup } from './read-setup.ts';

const carriedSettings: SettingName[] = [
  'discussion_mode',
  'port',
  'public_url',
  'extra_redirect_uris',
  'skill_root',
  'tunnel_id',
  'tunnel_client',
  'max_file_bytes',
  'max_output_bytes',
  'command_timeout_ms',
];
const leftBehind: SettingName[] = ['tunnel_key', 'auth_token', 'require_auth', 'route'];

interface PlannedProject {
  entry: Entry;
  /** A project that is already listed keeps its level, and gains only the exclusions. */
  isKnown: boolean;
  problem: Problem['code'] | null;
}

export interface ImportPlan {
  folder: string;
  settings: SettingsChange;
  projects: PlannedProject[];
  /** The variables that are not imported. */
  skipped: string[];
  /** Ties an import to the preview that the owner saw. */
  digest: string;
}

export function planImport(core: Core, folder: string): ImportPlan {
  core.settings.assertValid();
  const setup = readSetup(folder);
  const { values, sources } = core.settings.snapshot();
  const { byId, fromFile, status, problem } = core.projects.current();
  if (status === 'config_error') throw new StewardError('invalid_settings', String(problem));
  if (!fromFile)
    throw new StewardError('conflict', 'MCP_ALLOWED_ROOTS replaces the projects file. Unset it first.');

  const changed = carriedSettings.filter(
    (name) => setup.sources[name] && String(setup.parsed[name]) !== String(values[name]),
  );
  const locked = changed.filter((name) => lockOf(sources[name]));
  const settings: SettingsChange = Object.fromEntries(
    changed.filter((name) => !locked.includes(name)).map((name) => [name, setup.parsed[name]]),
  );
  const excluded = [...new Set([...values.exclude_roots, ...setup.excludedRoots])];
  if (excluded.some((root) => !values.exclude_roots.includes(root))) {
    if (lockOf(sources.exclude_roots)) {
      throw new StewardError(
        'conflict',
        `OPPEN_EXCLUDE_ROOTS is fixed outside the app. Set it to ${JSON.stringify(excluded)} first.`,
      );
    }
    settings.exclude_roots = excluded;
  }

  const projects = setup.projects.map(({ root, entry }) => {
    const stats = statRoot(root);
    const problem = isProblem(stats) ? stats : refusalOf(root);
    return {
      entry: { ...entry, path: root },
      isKnown: byId.has(projectIdOf(root)),
      problem: problem?.code ?? null,
    };
  });
  if (byId.size + projects.filter(({ isKnown }) => !isKnown).length > maxProjects) {
    throw new StewardError(
      'too_large',
      `Together that is more than ${maxProjects} projects. Remove some first.`,
    );
  }
  const skipped = [...locked, ...leftBehind].flatMap((name) => setup.sources[name]?.name ?? []);
  return {
    folder,
    settings,
    projects,
    skipped,
    digest: hash('sha256', JSON.stringify([settings, projects])),
  };
}

export async function applyImport(core: Core, folder: string, previewed: string): Promise<void> {
  const { settings, projects, digest } = planImport(core, folder);
  if (digest !== previewed)
    throw new StewardError('conflict', 'The set-up has changed since its preview. Import it again.');

  // Exclusions first, and inner projects before those around them, so that no moment shares too much.
  await core.settings.update(settings);
  for (const { entry, isKnown } of projects.toSorted((a, b) => depthOf(b) - depthOf(a))) {
    await pace();
    if (!isKnown) {
      core.projectsEditor.restore({ entry, position: maxProjects });
      continue;
    }
    const known = core.projects.registrationOf(projectIdOf(entry.path));
    const hiding = entry.exclude.filter((pattern) => !pattern.startsWith('!'));
    core.projectsEditor.update(known.id, { exclude: excluding(known.entry.exclude, hiding) });
  }
}

function depthOf({ entry }: PlannedProject): number {
  return entry.path.split(/[/\\]/).length;
}
