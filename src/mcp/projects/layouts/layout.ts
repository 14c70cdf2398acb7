/** Where one kind of project keeps things. Paths are project-relative; null means that it has none. */
export interface Layout {
  skill: 'oppen-project-steward' | 'stepwise-r-project' | 'oppencouncil' | 'plain';
  version: string | null;
  registry: string | null;
  memory: string | null;
  attention: string | null;
  /** Whether an index identifies itself by a comment or by its heading. */
  indexStyle: 'marked' | 'headed';
  discussions: string | null;
  /** Folders of decision records, and of notes, that the layout shares without an index. */
  recordFolders: readonly string[];
  noteFolders: readonly string[];
}

export const stewardFolder = '.oppen-project-steward';
export const stewardRegistry = `${stewardFolder}/registry.md`;
export const rootRegistry = 'project.md';

/** The layout that a marker's version gives in this registry file, or null if it gives none. */
export type LayoutFor = (version: number, registry: string) => Layout | null;

/** All that is shared of a version whose other files are not understood. */
export function registryOnly(skill: Layout['skill'], version: number, registry: string): Layout {
  return {
    skill,
    version: `v${version}`,
    registry,
    memory: null,
    attention: null,
    indexStyle: 'headed',
    discussions: null,
    recordFolders: [],
    noteFolders: [],
  };
}

export function foldersBeside(registry: string): Pick<Layout, 'memory' | 'attention' | 'discussions'> {
  const base = registry.slice(0, registry.lastIndexOf('/') + 1);
  return { memory: `${base}Memory`, attention: `${base}Attention`, discussions: `${base}Discussion` };
}
