import { StewardError } from '../errors.ts';
import { type PageRequest, pageOf } from '../page.ts';
import type { Project } from '../projects/project.ts';
import type { Reach } from '../projects/projects.ts';
import type { Catalog, Holdings } from '../search/catalog.ts';
import { governanceDocuments } from '../search/governance-documents.ts';
import type { Wanted } from '../search/matches.ts';
import type { Query } from '../search/query.ts';
import type { Document } from '../search/shelf.ts';
import { type LedgerDecision, ledgerOf, newestFirst } from './ledger.ts';
import type { NotCovered } from './open-items.ts';
import type { DecisionStatus, Summary } from './record.ts';

export interface Found {
  project: Project;
  path: string;
  title: string;
  /** As it is on disk now, masked. */
  text: string;
  masked: boolean;
  decision: LedgerDecision | undefined;
}

export interface FoundPage {
  found: Found[];
  total: number;
  partial: boolean;
  /** Some project is still being indexed, and is left out. */
  incomplete: boolean;
  /** The projects that had a part in the answer. */
  contents: Holdings<Summary>['contents'];
}

interface Ranking extends Holdings<Summary> {
  /** At least as many as the page needs. */
  first: Document<Summary>[];
  total: number;
  partial: boolean;
}

type Documents = Catalog<Summary>;

export function findDocuments(
  catalog: Documents,
  reach: Reach,
  { query, accepts, ...page }: PageRequest & { query: Query; accepts: (path: string) => boolean },
): Promise<FoundPage> {
  return readPage(catalog, page, () => rankMatches(catalog, query, reach, page, ({ path }) => accepts(path)));
}

/** The best matches if there is a query, else the newest. */
export function findDecisions(
  catalog: Documents,
  reach: Reach,
  { query, status, ...page }: PageRequest & { query?: Query; status?: DecisionStatus },
): Promise<FoundPage> {
  const isWanted = (decision: LedgerDecision | undefined): boolean =>
    decision !== undefined && (status ?? decision.status) === decision.status;
  return readPage(catalog, page, async () => {
    if (query)
      return rankMatches(catalog, query, reach, page, ({ path }, held) =>
        isWanted(ledgerOf(held).decisionAt.get(path)),
      );
    const holdings = await catalog.holdings(reach);
    const lists = [...holdings.contents.values()].map((held) => ledgerOf(held).decisions);
    const wanted = status ? lists.map((decisions) => decisions.filter(isWanted)) : lists;
    const first = firstOfSorted(wanted, page.offset + page.limit).map(({ document }) => document);
    return { ...holdings, first, total: wanted.reduce((sum, { length }) => sum + length, 0), partial: false };
  });
}

/** The projects whose decisions cannot all be read. When nothing matched well, every one is asked. */
export async function decisionGaps(catalog: Documents, reach: Reach, page: FoundPage): Promise<NotCovered[]> {
  const { contents } = page.total === 0 || page.partial ? await catalog.holdings(reach) : page;
  return [...contents.values()].flatMap((held) => {
    const gap = ledgerOf(held).decisionGap;
    return gap ? { project: held.project, ...gap } : [];
  });
}

/** Reads each result from disk. If one has been withdrawn unnoticed, the ranking is made again. */
async function readPage(
  catalog: Documents,
  page: PageRequest,
  rank: () => Promise<Ranking>,
  isLastTry = false,
): Promise<FoundPage> {
  const { first, total, partial, contents, pending } = await rank();
  const documents = pageOf(first, page);
  const found = documents.flatMap(({ projectId, path, summary }): Found[] => {
    const held = contents.get(projectId);
    const read = held && textOf(held.project, path, summary !== null);
    if (!held || !read) {
      catalog.rescan(projectId);
      return [];
    }
    const title = summary?.title ?? path.slice(path.lastIndexOf('/') + 1);
    return [
      {
        project: held.project,
        path,
        title,
        text: read.text,
        masked: read.masked,
        decision: ledgerOf(held).decisionAt.get(path),
      },
    ];
  });
  const isWhole = found.length === documents.length;
  if (!isWhole && !isLastTry) return readPage(catalog, page, rank, true);
  return { found, total, partial, contents, incomplete: pending.length > 0 || !isWhole };
}

/** A file that is not text can still be found by its name. */
function textOf(
  project: Project,
  path: string,
  wasReadable: boolean,
): Pick<Found, 'text' | 'masked'> | undefined {
  try {
    return governanceDocuments.read(project, path);
  } catch (error) {
    if (!(error instanceof StewardError)) throw error;
    return wasReadable || error.code === 'not_found' ? undefined : { text: '', masked: false };
  }
}

/** By relevance, but with the decision that holds today just above one that it replaced, where both match. */
async function rankMatches(
  catalog: Documents,
  query: Query,
  reach: Reach,
  page: PageRequest,
  accepts: Wanted<Summary>['accepts'],
): Promise<Ranking> {
  const { all, best, ...matches } = await catalog.search(query, reach, {
    accepts,
    count: page.offset + page.limit,
  });
  const first = best.flatMap((document) => {
    const held = matches.contents.get(document.projectId);
    const current = held && ledgerOf(held).decisionAt.get(document.path)?.successors.at(-1)?.document;
    return current && all.includes(current) ? [current, document] : document;
  });
  return { ...matches, total: all.length, first: [...new Set(first)] };
}

/** The first `count` of lists that are each sorted, without sorting them all together. */
function firstOfSorted(lists: (readonly LedgerDecision[])[], count: number): LedgerDecision[] {
  let best: LedgerDecision[] = [];
  for (const list of lists) {
    const worst = best[count - 1];
    const end = worst ? list.findIndex((decision) => newestFirst(decision, worst) >= 0) : count;
    if (end !== 0)
      best = best
        .concat(list.slice(0, end < 0 ? count : end))
        .sort(newestFirst)
        .slice(0, count);
  }
  return best;
}
