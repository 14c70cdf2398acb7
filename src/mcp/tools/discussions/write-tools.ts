import * as z from 'zod';
import { maxLengths } from '../../discussions/label.ts';
import { idInPath } from '../../discussions/names.ts';
import { maskText } from '../../files/masking.ts';
import type { Project } from '../../projects/project.ts';
import type { WriteRequest, Written } from '../../writes/writer.ts';
import { projectRef } from '../arguments.ts';
import type { Call } from '../call.ts';
import { defineTool } from '../tool.ts';
import { discussionId, documentFields } from './shapes.ts';

const content = z.string().min(1);
const description = z
  .string()
  .meta({ minLength: 1, maxLength: maxLengths.description })
  .describe('One line for the index: what was discussed and concluded.');
const requestId = z
  .string()
  .regex(/^[\w-]{16,100}$/, 'must be 16 to 100 of A-Z, a-z, 0-9, _ and -')
  .describe('A new UUID for each change. To retry, send the same one with the same arguments.');

const writtenShape = z.object({ ...documentFields, index_updated: z.boolean(), replayed: z.boolean() });

export const createDiscussion = defineTool({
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

export const editDiscussion = defineTool({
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

export const appendDiscussion = defineTool({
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
