import { hash } from 'node:crypto';
import * as z from 'zod';
import { folderOf } from '../../discussions/folder.ts';
import { timestampOf } from '../../discussions/index-format.ts';
import { idInPath } from '../../discussions/names.ts';
import { sliceText } from '../../files/chunk.ts';
import { maskText } from '../../files/masking.ts';
import { pageOf, pagingOf } from '../../page.ts';
import { maxDocumentBytes, pageBytes } from '../../writes/changes.ts';
import {
  anyProjectRef,
  byteRangeArguments,
  pageArguments,
  pagingFields,
  projectRef,
  queryArgument,
} from '../arguments.ts';
import { caveatFields } from '../governance/shapes.ts';
import { defineTool } from '../tool.ts';
import { discussionId, documentFields } from './shapes.ts';

export const listDiscussions = defineTool({
  name: 'list_discussions',
  title: 'List or search discussions',
  description:
    'List the conversations saved in one project or in all, oldest first, or search their topics, descriptions and text.',
  scope: 'discussion:read',
  input: z.object({
    project_id: anyProjectRef,
    query: queryArgument.describe('Words in any order; the best match comes first.').optional(),
    ...pageArguments(100, 200),
  }),
  output: z.object({
    ...pagingFields,
    ...caveatFields,
    directory: z.string().nullable(),
    skipped_total: z.number(),
    skipped: z.array(z.object({ project_id: z.string(), path: z.string(), reason: z.string() })),
    documents: z.array(
      z.object({
        project_id: z.string(),
        id: z.string(),
        filename: z.string(),
        topic: z.string(),
        description: z.string(),
        updated_at: z.string(),
        revision: z.string(),
        size: z.number(),
      }),
    ),
  }),
  run: async ({ project_id, query, ...page }, call) => {
    const directory = project_id === undefined ? null : folderOf(call.project(project_id)).path;
    const list = await call.features.discussions().list(call.reach(project_id), query);
    const shown = pageOf(list.discussions, page);
    return {
      ...pagingOf(list.discussions.length, page),
      truncated: list.incomplete,
      partial: list.partial,
      masked: shown.some(({ masked }) => masked),
      directory,
      skipped_total: list.skippedCount,
      skipped: list.skipped.map(({ project, path, reason }) => ({
        project_id: project.id,
        path: maskText(path),
        reason,
      })),
      documents: shown.map(({ project, name, topic, description, modifiedMs, revision, size }) => ({
        project_id: project.id,
        id: idInPath(name),
        filename: maskText(name),
        topic,
        description,
        updated_at: timestampOf(new Date(modifiedMs)),
        revision,
        size,
      })),
    };
  },
});

export const readDiscussion = defineTool({
  name: 'read_discussion',
  title: 'Read a discussion',
  description:
    'Read one saved discussion, with the revision that an edit needs. It is whole only once next_offset is null.',
  scope: 'discussion:read',
  input: z.object({
    project_id: projectRef,
    discussion_id: discussionId.describe(`${discussionId.description} Or: index.`),
    ...byteRangeArguments(pageBytes, maxDocumentBytes),
  }),
  output: z.object({
    ...documentFields,
    size: z.number(),
    next_offset: z.number().nullable(),
    masked: z.boolean(),
    content: z.string(),
  }),
  run: async ({ project_id, discussion_id, ...range }, call) => {
    const project = call.project(project_id);
    const discussions = call.features.discussions();
    const isIndex = /^index(\.md)?$/.test(discussion_id);
    const { path, bytes, masked } = isIndex
      ? await discussions.index(project)
      : discussions.read(project, discussion_id);
    call.trail.touched(project, path);
    const part = sliceText(bytes, range);
    const end = range.offset + part.length;
    return {
      project_id: project.id,
      id: isIndex ? 'index' : idInPath(path),
      path: maskText(path),
      revision: hash('sha256', bytes),
      size: bytes.length,
      next_offset: end < bytes.length ? end : null,
      masked,
      content: part.toString(),
    };
  },
});
