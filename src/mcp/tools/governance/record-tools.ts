import * as z from 'zod';
import { pageOf, pagingOf } from '../../page.ts';
import { decisionGaps, findDecisions } from '../../records/finder.ts';
import { type NotCovered, type OpenItems, openItemsOf } from '../../records/open-items.ts';
import { decisionStatuses } from '../../records/record.ts';
import { parseQuery } from '../../search/query.ts';
import { anyProjectRef, pageArguments, pagingFields, queryArgument } from '../arguments.ts';
import { defineTool } from '../tool.ts';
import { caveatFields, decisionShape, describeDecisions, describeItem, itemShape } from './shapes.ts';

const projectFields = { project_id: z.string(), project: z.string() };
const gapsListed = 50;
const gapsShape = z.object({
  not_covered_total: z.number().describe('How many projects may have more than is listed here.'),
  not_covered: z
    .array(z.object({ ...projectFields, reason: z.string() }))
    .describe(`The first ${gapsListed} of them.`),
});

function describeGaps(gaps: NotCovered[]): z.output<typeof gapsShape> {
  return {
    not_covered_total: gaps.length,
    not_covered: gaps
      .slice(0, gapsListed)
      .map(({ project, reason }) => ({ project_id: project.id, project: project.name, reason })),
  };
}

const usualItems = 50;
const bytesPerItem = 160;

/** A client that cuts a long answer would skip the rest at next_offset, so wordy items end a page early. */
function whileFitting(items: OpenItems['items'], bytes: number): OpenItems['items'] {
  let left = bytes;
  return items.filter(({ item }) => {
    const fits = left > 0;
    left -= Buffer.byteLength(item.title + (item.decisionNeeded ?? ''));
    return fits;
  });
}

export const listAttention = defineTool({
  name: 'list_attention',
  title: 'List open items',
  description:
    'Answer "what is waiting for me?" in one call: the open items of all projects, blocking first, with counts by project. Projects in not_covered may have more.',
  scope: 'governance:read',
  input: z.object({
    project_id: anyProjectRef,
    blocking_only: z.boolean().default(false).describe('Only the items that block work.'),
    ...pageArguments(usualItems, 200),
  }),
  output: z.object({
    ...pagingFields,
    truncated: caveatFields.truncated,
    masked: caveatFields.masked,
    unavailable_projects: z
      .number()
      .describe('Registered projects that cannot be read now, whose items are unknown.'),
    ...gapsShape.shape,
    by_project: z.array(z.object({ ...projectFields, open_items: z.number(), blocking: z.number() })),
    items: z.array(itemShape),
  }),
  run: async ({ project_id, blocking_only, ...page }, call) => {
    const reach = call.reach(project_id);
    const holdings = await call.features.documents().holdings(reach);
    const { items, byProject, notCovered, unavailable } = openItemsOf(
      call.registrations(reach),
      holdings,
      blocking_only,
    );
    const shown = whileFitting(pageOf(items, page), Math.max(page.limit, usualItems) * bytesPerItem);
    return {
      ...pagingOf(items.length, { ...page, limit: shown.length || page.limit }),
      truncated: holdings.pending.length > 0,
      masked: shown.some(({ item }) => item.document.summary?.masked),
      unavailable_projects: unavailable,
      ...describeGaps(notCovered),
      by_project: byProject.map(({ project, open, blocking }) => ({
        project_id: project.id,
        project: project.name,
        open_items: open,
        blocking,
      })),
      items: shown.map(({ project, item }) => describeItem(call, project, item)),
    };
  },
});

export const listDecisions = defineTool({
  name: 'list_decisions',
  title: 'List decisions',
  description:
    'Answer "why did we choose this, and does it still hold?": decisions with their reason, status and replacement, across projects. Best match first, or newest first without a query.',
  scope: 'governance:read',
  input: z.object({
    project_id: anyProjectRef,
    query: queryArgument.optional().describe('A topic or a whole question.'),
    status: z.enum(decisionStatuses).optional().describe('Only decisions with this status.'),
    ...pageArguments(20, 100),
  }),
  output: z.object({
    ...pagingFields,
    ...caveatFields,
    ...gapsShape.shape,
    decisions: z.array(decisionShape),
  }),
  run: async ({ project_id, query, status, ...page }, call) => {
    const wanted = { query: query === undefined ? undefined : parseQuery(query), status, ...page };
    const [catalog, reach] = [call.features.documents(), call.reach(project_id)];
    const answer = await findDecisions(catalog, reach, wanted);
    const { found, total, partial, incomplete } = answer;
    return {
      ...pagingOf(total, page),
      truncated: incomplete,
      partial,
      masked: found.some(({ masked }) => masked),
      ...describeGaps(await decisionGaps(catalog, reach, answer)),
      decisions: describeDecisions(call, found),
    };
  },
});
