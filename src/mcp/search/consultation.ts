import type { Reach } from '../projects/projects.ts';
import type { Titled } from './collection.ts';
import type { Library } from './library.ts';
import type { Contents, Shelf } from './shelf.ts';

/** A project's documents, if an answer may draw on them. */
export type Consult<Summary> = (projectId: string) => Contents<Summary> | undefined;

interface Consultation<Summary extends Titled> {
  consult: Consult<Summary>;
  /** The projects that were allowed. */
  contents: Map<string, Contents<Summary>>;
  /** Those that turned out to have changed. */
  outdated: Set<Shelf<Summary>>;
}

/** Confirms each project once, the first time that an answer would draw on it. */
export function consultation<Summary extends Titled>(
  library: Library<Summary>,
  reach: Reach,
  pending: Set<Shelf<Summary>>,
): Consultation<Summary> {
  const contents = new Map<string, Contents<Summary>>();
  const outdated = new Set<Shelf<Summary>>();
  const consulted = new Set<string>();
  const consult: Consult<Summary> = (projectId) => {
    const held = contents.get(projectId);
    if (held || consulted.has(projectId)) return held;
    consulted.add(projectId);
    const shelf = library.shelves.get(projectId);
    if (!shelf?.registration || !reach(projectId) || pending.has(shelf)) return undefined;
    if (!shelf.isCurrent()) outdated.add(shelf);
    else if (shelf.contents) contents.set(projectId, shelf.contents);
    return contents.get(projectId);
  };
  return { contents, outdated, consult };
}
