import { compileExclusions, compileTakeBacks, type ExcludeList } from '../files/exclusions.ts';
import type { Sharing } from '../files/visibility.ts';
import { pathWithin } from '../paths.ts';
import type { Entry } from './entry.ts';

/** An entry with its folder's real path. */
export interface Located {
  root: string;
  entry: Entry;
}

/** What outside a project's own entry hides things in it. */
export interface Surroundings {
  /** Real paths that are never shared. */
  withheld: readonly string[];
  /** The entries known besides those in force; their exclusions hold for their folders all the same. */
  bystanders: readonly Located[];
  /** The entries in force. */
  listed: readonly Located[];
  /** Folders shared for one run have no `exclude`, so they take that of the entries at and above them. */
  inheritsExclusions: boolean;
}

export type Bounds = Pick<Sharing, 'withheld' | 'nestedProjects' | 'excludes' | 'takesBack'>;

/** What the surroundings hide in one project, or null if they hide all of it. */
export function boundsOf({ root, entry }: Located, surroundings: Surroundings): Bounds | null {
  const { withheld, bystanders, listed, inheritsExclusions } = surroundings;
  if (withheld.some((path) => pathWithin(path, root) !== null)) return null;

  const lists: ExcludeList[] = [{ patterns: entry.exclude }];
  const nestedProjects: string[] = [];
  for (const other of [...listed, ...bystanders]) {
    const below = other.root.length > root.length && pathWithin(root, other.root);
    if (!below) continue;
    nestedProjects.push(below);
    lists.push({ patterns: other.entry.exclude, below });
  }
  for (const other of inheritsExclusions ? bystanders : []) {
    const above = pathWithin(other.root, root);
    if (above === null) continue;
    if (above !== '' && compileExclusions([{ patterns: other.entry.exclude }])(above, 'directory'))
      return null;
    lists.push({ patterns: other.entry.exclude, above });
  }
  return {
    withheld: withheld.flatMap((path) => pathWithin(root, path) ?? []),
    nestedProjects,
    excludes: compileExclusions(lists),
    takesBack: compileTakeBacks(entry.exclude),
  };
}
