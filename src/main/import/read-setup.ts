import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { StewardError } from '../../mcp/errors.ts';
import { pathWithin } from '../../mcp/paths.ts';
import { projectListOf } from '../../mcp/projects/project-list.ts';
import { loadProjectsFile } from '../../mcp/projects/projects-file.ts';
import type { Located } from '../../mcp/projects/surroundings.ts';
import { readEnvFile, readSettingsFile } from '../../mcp/settings/layers.ts';
import { type Resolved, resolveSettings } from '../../mcp/settings/resolve.ts';

export interface Setup extends Pick<Resolved, 'parsed' | 'sources'> {
  /** Folders that it never shared, its own state among them. */
  excludedRoots: string[];
  projects: Located[];
}

/** What another program's folder shared. Any fault refuses it whole, since the faulty part may be an exclusion. */
export function readSetup(folder: string): Setup {
  const layers = [readEnvFile(join(folder, '.env')), readSettingsFile(join(folder, 'config.local.json'))];
  const { parsed, sources, problems } = resolveSettings(layers);
  if (problems.length > 0) throw new StewardError('invalid_settings', problems.join(' '));

  const { projects_file = join(folder, 'projects.local.json'), state_dir = join(folder, '.runtime') } =
    parsed;
  const file = loadProjectsFile(projects_file);
  if (file.status === 'config_missing' && Object.keys(sources).length === 0) {
    throw new StewardError(
      'not_found',
      `${folder} holds no set-up. Choose the folder with the program's .env, config.local.json or projects.local.json.`,
    );
  }
  const list = projectListOf({ ...parsed, projects_file, state_dir, route: 'none' }, file, undefined);
  if (list.status === 'config_error') throw new StewardError('invalid_settings', String(list.problem));

  return {
    parsed,
    sources,
    excludedRoots: [...parsed.exclude_roots, ...[state_dir].filter(existsSync)],
    projects: list.fromFile ? list.listed : list.listed.map((root) => keepingExclusions(root, list.written)),
  };
}

/** `MCP_ALLOWED_ROOTS` replaces the projects file, but the file's exclusions still hold. */
function keepingExclusions({ root, entry }: Located, written: Located[]): Located {
  const excluding = written.filter((other) => other.entry.exclude.length > 0);
  const nested = excluding.find((other) => pathWithin(root, other.root) || pathWithin(other.root, root));
  if (nested) {
    throw new StewardError(
      'conflict',
      `The exclusions of ${nested.root} cannot be carried over to ${root}. Take one of the two out of the set-up first.`,
    );
  }
  const exclude = excluding.filter((other) => other.root === root).flatMap((other) => other.entry.exclude);
  return { root, entry: { ...entry, exclude } };
}
