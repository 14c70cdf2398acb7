import { hash } from 'node:crypto';
import * as z from 'zod';
import { folderOf } from '../discussions/folder.ts';
import { timestampOf } from '../discussions/index-format.ts';
import { maxLengths } from '../discussions/label.ts';
import { idInPath } from '../discussions/names.ts';
import { sliceText } from '../files/chunk.ts';
import { maskText } from '../files/masking.ts';
import { pageOf, pagingOf } from '../page.ts';
import type { Project } from '../projects/project.ts';
import { maxDocumentBytes, pageBytes } from '../writes/changes.ts';
import type { WriteRequest, Written } from '../writes/writer.ts';
import {
  anyProjectRef,
  byteRangeArguments,
  pageArguments,
  pagingFields,
  projectRef,
  queryArgument,
} from './arguments.ts';
import type { Call } from './call.ts';
import { caveatFields } from './governance/shapes.ts';
import { defineTool, type Tool } from './tool.ts';

const discussionId = z
  .string()
  .trim()
  .min(1)
  .max(400)
  .describe('An ID such as D-000001, or the file name where two files share a number.');
const content = z.string().min(1);
const description = z
  .string()
  .meta({ minLength: 1, maxLength: maxLengths.description })
  .describe('One line for the index: what was discussed and concluded.');
const requestId = z
  .string()
  .regex(/^[\w-]{16,100}$/, 'must be 16 to 100 of A-Z, a-z, 0-9, _ and -')
  .describe('A new UUID for each change. To retry, send the same one with the same arguments.');

const documentFields = { project_id: z.string(), id: z.string(), path: z.string(), revision: z.string() };
const writtenShape = z.object({ ...documentFields, index_updated: z.boolean(), replayed: z.boolean() });

const listDiscussions = defineTool({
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

const readDiscussion = defineTool({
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

const createDiscussion = defineTool({
  name: 'create_discussion',
  title: 'Save a discussion',
  description:
    'Save this conversation, or its conclusions, as a new Markdown document in a project, when the user asks for that. It changes no decision or open item.',
  scope: 'discussion:write',
  writes: { destructive: false },
  input: z.object({
    project_id: projectRef,
    topic: z.string().meta({ minLength: 1, maxLength: maxLengths.topic }).describe('A short title.'),
    content: content.describe('The whole document in Markdown, up to 256 KiB.'),
    description,
    request_id: requestId,
  }),
  output: writtenShape,
  run: (input, call) =>
    save(call, 'create', input, ({ id }, request) => call.features.discussions().create(id, input, request)),
});

const editDiscussion = defineTool({
  name: 'edit_discussion',
  title: 'Rewrite a discussion',
  description:
    'Replace the whole text of a saved discussion. Read all of it first. To add to it, use append_discussion.',
  scope: 'discussion:write',
  writes: { destructive: true },
  input: z.object({
    project_id: projectRef,
    discussion_id: discussionId,
    content: content.describe('The whole new text in Markdown, up to 256 KiB.'),
    description,
    expected_revision: z.string().max(100).describe('The revision of the text that you read.'),
    request_id: requestId,
    allow_shrink: z
      .boolean()
      .default(false)
      .describe('Set only if you have read the whole of a long discussion and mean to shorten it.'),
  }),
  output: writtenShape,
  run: (input, call) => {
    const { content, description, expected_revision: expectedRevision, allow_shrink: allowShrink } = input;
    const edit = { content, description, expectedRevision, allowShrink };
    return save(call, 'edit', input, ({ id }, request) =>
      call.features.discussions().edit(id, input.discussion_id, edit, request),
    );
  },
});

const appendDiscussion = defineTool({
  name: 'append_discussion',
  title: 'Add to a discussion',
  description: 'Add text on a new line at the end of a saved discussion. There is no need to read it first.',
  scope: 'discussion:write',
  writes: { destructive: false },
  input: z.object({
    project_id: projectRef,
    discussion_id: discussionId,
    content: content.describe('Only the new text, in Markdown.'),
    description: description.describe('A new line for the index. Leave out to keep it.').optional(),
    request_id: requestId,
  }),
  output: writtenShape,
  run: (input, call) =>
    save(call, 'append', input, ({ id }, request) =>
      call.features.discussions().append(id, input.discussion_id, input, request),
    ),
});

export const discussionTools: readonly Tool[] = [
  listDiscussions,
  readDiscussion,
  createDiscussion,
  editDiscussion,
  appendDiscussion,
];

async function save(
  call: Call,
  action: string,
  { project_id, request_id, ...rest }: { project_id: string; request_id: string; content: string },
  write: (project: Project, request: WriteRequest) => Promise<Written>,
): Promise<z.input<typeof writtenShape>> {
  const project = call.project(project_id);
  const { path, revision, indexUpdated, replayed } = await write(project, {
    id: request_id,
    arguments: [action, rest],
  });
  call.trail.touched(project, path);
  call.trail.bytesWritten = replayed ? 0 : Buffer.byteLength(rest.content);
  return {
    project_id: project.id,
    id: idInPath(path),
    path: maskText(path),
    revision,
    index_updated: indexUpdated,
    replayed,
  };
}
