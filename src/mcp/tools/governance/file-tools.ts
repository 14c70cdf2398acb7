import * as z from 'zod';
import { StewardError } from '../../errors.ts';
import { type ByteRange, type Chunk, chunkOf } from '../../files/chunk.ts';
import { spanOfLines } from '../../files/lines.ts';
import type { SharedFile } from '../../files/project-view.ts';
import { isVisible } from '../../files/visibility.ts';
import { pageOf, pagingOf } from '../../page.ts';
import { type Project, roleOf } from '../../projects/project.ts';
import { summarise } from '../../records/summarise.ts';
import { decodeText } from '../../text.ts';
import { byteRangeArguments, pageArguments, pagingFields, pathArgument, projectRef } from '../arguments.ts';
import type { Call } from '../call.ts';
import { fileId, fileUrl, parseFileLink } from '../file-links.ts';
import { defineTool } from '../tool.ts';
import { chunkShape } from './shapes.ts';

const rangeArguments = byteRangeArguments(65_536, 262_144);

export function readShared(call: Call, project: Project, path: string): SharedFile {
  call.trail.touched(project, path);
  return call.files(project).read(path);
}

/** The most that one read of this file may return. The setting bounds source files alone. */
export function readLimit(call: Call, project: Project, { path }: SharedFile): number {
  const isSource = project.sharing.level === 'source' && !isVisible(project.sharing, path, 'file');
  return isSource ? call.settings.max_file_bytes : Number.POSITIVE_INFINITY;
}

function readChunk(
  call: Call,
  project: Project,
  file: SharedFile,
  { offset, length }: ByteRange,
  encoding: Chunk['encoding'],
): Chunk {
  return chunkOf(file, { offset, length: Math.min(length, readLimit(call, project, file)) }, encoding);
}

export const listFiles = defineTool({
  name: 'list_files',
  title: 'List files',
  description: 'List the shared files and folders directly in one folder of a project.',
  scope: 'governance:read',
  input: z.object({
    project_id: projectRef,
    path: pathArgument.default('.').describe('A folder, relative to the project.'),
    ...pageArguments(200, 500),
  }),
  output: z.object({
    ...pagingFields,
    entries: z.array(
      z.object({
        path: z.string(),
        kind: z.enum(['file', 'directory']),
        size: z.number(),
        modified: z.number(),
      }),
    ),
  }),
  run: async ({ project_id, path, ...page }, call) => {
    const entries = await call.files(call.project(project_id)).list(path);
    return {
      ...pagingOf(entries.length, page),
      entries: pageOf(entries, page).map(({ path, kind, stats }) => ({
        path,
        kind,
        size: kind === 'file' ? stats.size : 0,
        modified: Math.floor(stats.mtimeMs / 1000),
      })),
    };
  },
});

export const readFile = defineTool({
  name: 'read_file',
  title: 'Read a file',
  description:
    'Read a shared file by its path, whole or by lines. While next_offset is not null, there is more: call again with it.',
  scope: 'governance:read',
  input: z.object({
    project_id: projectRef,
    path: pathArgument.describe('The file, relative to the project.'),
    start_line: z.int().min(1).optional().describe('The first line to return, counted from 1.'),
    end_line: z.int().min(1).optional().describe('The last line to return.'),
    ...rangeArguments,
    encoding: z.enum(['utf-8', 'base64']).default('utf-8').describe('How to return the bytes.'),
  }),
  output: chunkShape,
  run: ({ project_id, path, encoding, start_line, end_line, ...range }, call) => {
    const project = call.project(project_id);
    const file = readShared(call, project, path);
    const { start, end } = spanOfLines(file.bytes, start_line, end_line);
    const offset = Math.max(range.offset, start);
    if (end_line !== undefined && offset >= end && offset > 0) {
      throw new StewardError('invalid_input', `Offset ${offset} lies after end_line; leave one of them out.`);
    }
    const chunk = readChunk(
      call,
      project,
      file,
      { offset, length: Math.min(range.length, end - offset) },
      encoding,
    );
    return {
      project_id: project.id,
      ...chunk,
      next_offset: offset + chunk.bytes_read < end ? chunk.next_offset : null,
    };
  },
});

export const fetchDocument = defineTool({
  name: 'fetch',
  title: 'Fetch a document',
  description: 'Read a document that search found. While metadata.next_offset is not null, there is more.',
  scope: 'governance:read',
  input: z.object({
    id: z.string().max(40_000).describe('The id or url of a search result.'),
    ...rangeArguments,
  }),
  output: z.object({
    id: z.string(),
    title: z.string(),
    url: z.string(),
    metadata: chunkShape.omit({ content: true }),
    text: z.string(),
  }),
  run: ({ id, ...range }, call) => {
    const { projectId, path } = parseFileLink(id);
    const project = call.project(projectId);
    const file = readShared(call, project, path);
    const { content, ...metadata } = readChunk(call, project, file, range, 'utf-8');
    const link = { projectId, path: file.path };
    return {
      id: fileId(link),
      title: titleOf(project, file),
      url: fileUrl(call.caller, link),
      metadata: { project_id: projectId, ...metadata },
      text: content,
    };
  },
});

function titleOf(project: Project, { path, bytes }: SharedFile): string {
  return /\.md$/i.test(path) ? summarise(path, decodeText(bytes, path), roleOf(project, path)).title : path;
}
