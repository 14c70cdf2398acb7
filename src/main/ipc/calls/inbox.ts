import * as z from 'zod';
import { everyProject, type Reach } from '../../../mcp/projects/projects.ts';
import { decisionGaps, findDecisions } from '../../../mcp/records/finder.ts';
import type { Gap } from '../../../mcp/records/gaps.ts';
import { type LedgerDecision, ledgerOf } from '../../../mcp/records/ledger.ts';
import { openItemsOf } from '../../../mcp/records/open-items.ts';
import { decisionStatuses } from '../../../mcp/records/record.ts';
import { describeDecision } from '../../../mcp/records/summarise.ts';
import { governanceDocuments } from '../../../mcp/search/governance-documents.ts';
import { parseQuery } from '../../../mcp/search/query.ts';
import { defineCall } from '../call.ts';
import { projectId } from '../inputs.ts';

interface ListedDecision extends Pick<LedgerDecision, 'id' | 'title' | 'status' | 'date'> {
  projectId: string;
  path: string;
}

interface ListedGap {
  projectId: string;
  project: string;
  code: Gap['code'] | 'unavailable';
  path?: string;
}

const listing = z.object({ project: projectId.optional(), limit: z.int().min(1) });
const decisionFilter = listing.extend({
  query: z.string().trim(),
  status: z.enum(decisionStatuses).optional(),
});

function only(project: string | undefined): Reach {
  return project ? (id) => id === project : everyProject;
}

function listed({ id, title, status, date, document: { projectId, path } }: LedgerDecision): ListedDecision {
  return { id, title, status, date, projectId, path };
}

function listedGap(
  { id, name }: { id: string; name: string },
  { code, path }: Pick<ListedGap, 'code' | 'path'>,
): ListedGap {
  return { projectId: id, project: name, code, path };
}

export const inboxCalls = {
  'inbox:items': defineCall(listing, async ({ project, limit }, { core }) => {
    const holdings = await core.documents().holdings(only(project), 'brief');
    const registered = core.projects.current().registrations.filter(({ id }) => only(project)(id));
    const { items, notCovered } = openItemsOf(registered, holdings, false);
    const away = registered.filter(({ id }) => !holdings.contents.has(id) && !holdings.pending.includes(id));
    return {
      total: items.length,
      items: items.slice(0, limit).map(({ project, item: { document, ...item } }) => ({
        ...item,
        projectId: project.id,
        project: project.name,
        path: document.path,
      })),
      gaps: [
        ...away.map((project) => listedGap(project, { code: 'unavailable' })),
        ...notCovered.map((gap) => listedGap(gap.project, gap)),
      ],
    };
  }),

  'inbox:decisions': defineCall(decisionFilter, async ({ project, query, status, limit }, { core }) => {
    const wanted = { query: query ? parseQuery(query.slice(0, 500)) : undefined, status, offset: 0, limit };
    const page = await findDecisions(core.documents(), only(project), wanted);
    const gaps = await decisionGaps(core.documents(), only(project), page);
    return {
      total: page.total,
      partial: page.partial,
      decisions: page.found.flatMap(({ project, decision }) =>
        decision ? { ...listed(decision), project: project.name } : [],
      ),
      gaps: gaps.map((gap) => listedGap(gap.project, gap)),
    };
  }),

  /** Null once the record is no longer shared. */
  'inbox:decision': defineCall(
    z.object({ projectId, path: z.string() }),
    async ({ projectId, path }, { core }) => {
      const held = (await core.documents().holdings(only(projectId))).contents.get(projectId);
      const decision = held && ledgerOf(held).decisionAt.get(path);
      if (!held || !decision) return null;
      return {
        ...listed(decision),
        ...describeDecision(governanceDocuments.read(held.project, path).text),
        project: held.project.name,
        successors: decision.successors.map(listed),
        predecessors: ledgerOf(held)
          .decisions.filter(({ successors }) => successors[0] === decision)
          .map(listed),
      };
    },
  ),
};
