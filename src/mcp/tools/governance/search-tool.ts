import * as z from 'zod';
import { pagingOf } from '../../page.ts';
import { findDocuments } from '../../records/finder.ts';
import { decisionStatuses } from '../../records/record.ts';
import { globMatcher } from '../../search/glob.ts';
import { parseQuery } from '../../search/query.ts';
import { snippetFinder } from '../../search/snippets.ts';
import { anyProjectRef, pageArguments, pagingFields, queryArgument } from '../arguments.ts';
import { fileId, fileUrl } from '../file-links.ts';
import { defineTool } from '../tool.ts';
import { caveatFields } from './shapes.ts';

export const search = defineTool({
  name: 'search',
  title: 'Search documents',
  description:
    'Search the decisions, open items and notes of all shared projects, best match first, in any language. Read a result with fetch.',
  scope: 'governance:read',
  input: z.object({
    query: queryArgument.describe('Words in any order, or a whole question. Quotes ask for a phrase.'),
    project_id: anyProjectRef,
    glob: z
      .string()
      .max(200)
      .optional()
      .describe('Only paths that match, where * crosses folders: *Memory/*'),
    ...pageArguments(30, 100),
  }),
  output: z.object({
    ...pagingFields,
    ...caveatFields,
    note: z.string().optional(),
    results: z.array(
      z.object({
        id: z.string(),
        title: z.string(),
        url: z.string(),
        project_id: z.string(),
        path: z.string(),
        status: z.enum(decisionStatuses).optional(),
        snippets: z.array(z.object({ line: z.number(), text: z.string() })),
      }),
    ),
  }),
  run: async ({ query: words, project_id, glob, ...page }, call) => {
    const query = parseQuery(words);
    const accepts = glob ? globMatcher(glob) : () => true;
    const { found, total, partial, incomplete } = await findDocuments(
      call.features.documents(),
      call.reach(project_id),
      { query, accepts, ...page },
    );
    const snippetsOf = snippetFinder(query);
    return {
      ...pagingOf(total, page),
      truncated: incomplete,
      partial,
      masked: found.some(({ masked }) => masked),
      ...(call.may('discussion:read') && {
        note: 'Saved discussions are not included; list_discussions searches them.',
      }),
      results: found.map(({ project, path, title, text, decision }) => {
        call.trail.touched(project, path);
        const link = { projectId: project.id, path };
        const status = decision && { status: decision.status };
        return {
          id: fileId(link),
          title,
          url: fileUrl(call.caller, link),
          project_id: project.id,
          path,
          ...status,
          snippets: snippetsOf(text),
        };
      }),
    };
  },
});
