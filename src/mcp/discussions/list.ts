import { messageOf, StewardError } from '../errors.ts';
import { splitPath } from '../files/folders.ts';
import type { Project } from '../projects/project.ts';
import type { Reach } from '../projects/projects.ts';
import type { Catalog } from '../search/catalog.ts';
import { parseQuery } from '../search/query.ts';
import type { Contents, Document } from '../search/shelf.ts';
import type { DiscussionSummary } from './collection.ts';
import { readDocument } from './document.ts';
import { folderOf, holdsDiscussions } from './folder.ts';
import { indexName } from './names.ts';

interface ListedDiscussion extends DiscussionSummary {
  project: Project;
  path: string;
  /** Its file name, which unlike its ID is never shared with another. */
  name: string;
}

interface Skipped {
  project: Project;
  path: string;
  reason: string;
}

export interface DiscussionList {
  /** Best match first, or without a query by project and number. */
  discussions: ListedDiscussion[];
  /** The first few of what looks like a discussion and cannot be read. */
  skipped: Skipped[];
  skippedCount: number;
  /** No discussion has every word of the query. */
  partial: boolean;
  /** Some project is still being indexed, and is left out. */
  incomplete: boolean;
}

type Held = Contents<DiscussionSummary>;

const skippedShown = 20;
const inOrder = new WeakMap<Held, ListedDiscussion[]>();

export async function listDiscussions(
  catalog: Catalog<DiscussionSummary>,
  reach: Reach,
  query?: string,
): Promise<DiscussionList> {
  const matches = query
    ? await catalog.search(parseQuery(query), reach, {
        accepts: ({ summary }) => summary !== null,
        count: Number.POSITIVE_INFINITY,
      })
    : undefined;
  const { contents, pending } = await catalog.holdings(reach, matches ? 'brief' : 'full');
  const projects = [...contents.values()].sort((a, b) => (a.project.root < b.project.root ? -1 : 1));
  const odd = projects.flatMap(oddFilesOf);
  return {
    discussions:
      matches?.best.flatMap((document) => listed(contents.get(document.projectId), document)) ??
      projects.flatMap(allOf),
    skipped: odd.slice(0, skippedShown).flatMap((explain) => explain()),
    skippedCount: odd.length,
    partial: matches?.partial ?? false,
    incomplete: pending.length + (matches?.pending.length ?? 0) > 0,
  };
}

function listed(held: Held | undefined, { path, summary }: Document<DiscussionSummary>): ListedDiscussion[] {
  return held && summary ? [{ ...summary, project: held.project, path, name: splitPath(path).name }] : [];
}

function allOf(held: Held): ListedDiscussion[] {
  const discussions =
    inOrder.get(held) ??
    held.documents.flatMap((document) => listed(held, document)).sort((a, b) => (a.name < b.name ? -1 : 1));
  inOrder.set(held, discussions);
  return discussions;
}

/** For each file that is in the folder and not in the catalog, a function that finds out why. */
function oddFilesOf(held: Held): (() => Skipped[])[] {
  const { project } = held;
  if (!holdsDiscussions(project)) return [];
  const folder = folderOf(project);
  const refusalOf = (path: string, attempt: () => unknown): Skipped[] => {
    try {
      attempt();
      return [];
    } catch (error) {
      if (!(error instanceof StewardError)) throw error;
      return [{ project, path, reason: messageOf(error) }];
    }
  };
  const unlisted = refusalOf(folder.path, () => folder.listing());
  if (unlisted.length > 0) return [() => unlisted];
  const readable = new Set(allOf(held).map(({ name }) => name));
  const odd = [...folder.listing().files.values()]
    .filter(({ name }) => !readable.has(name) && folder.isShared(name))
    .map((file) => () => refusalOf(folder.pathOf(file.name), () => readDocument(folder, file)));
  const reason = folder.isShared(indexName) && folder.indexFile().flaw;
  return reason ? [() => [{ project, path: folder.pathOf(indexName), reason }], ...odd] : odd;
}
