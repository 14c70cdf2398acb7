import * as z from 'zod';
import { chunkOf } from '../files/chunk.ts';
import { findNote, listNotes, noSuchNote, sharesNotes } from '../memory/notes.ts';
import { memoryFolder, type Section, sectionNames, sections } from '../memory/sections.ts';
import { planUpdate } from '../memory/update.ts';
import type { Project } from '../projects/project.ts';
import { pageBytes, revisionOf } from '../writes/changes.ts';
import { offsetArgument, projectRef } from './arguments.ts';
import type { Call } from './call.ts';
import { readShared } from './governance/file-tools.ts';
import { chunkShape } from './governance/shapes.ts';
import { MissingScope } from './results.ts';
import { defineTool, type Tool } from './tool.ts';

const listedNotes = 500;

const noteShape = z.object({
  path: z.string().nullable(),
  revision: z.string().nullable(),
  ...chunkShape.pick({ next_offset: true, masked: true, content: true }).shape,
});
const indexShape = z.object({ truncated: z.boolean(), notes: z.array(z.string()), ...noteShape.shape });
const noIndex = { path: null, revision: null, next_offset: null, masked: false, content: '' };
const readInput = z.object({ project_id: projectRef, offset: offsetArgument });

function readNote(call: Call, project: Project, path: string, offset: number): z.output<typeof noteShape> {
  const file = readShared(call, project, path);
  const { next_offset, masked, content } = chunkOf(file, { offset, length: pageBytes }, 'utf-8');
  return { path, revision: revisionOf(file.bytes), next_offset, masked, content };
}

function readingTool(section: Section): Tool {
  return defineTool({
    name: sections[section].tool,
    title: `Read the ${section.replace('_', ' ')} note`,
    description: `Read a project's note in ${memoryFolder}/: ${sections[section].about}.`,
    scope: 'governance:read',
    listedFor: sharesNotes,
    input: readInput,
    output: section === 'index' ? indexShape : noteShape,
    run: async ({ project_id, offset }, call) => {
      const notes = await listNotes(call.files(call.project(project_id)));
      const path = findNote(notes, section);
      if (!path && (section !== 'index' || notes.length === 0)) throw noSuchNote(notes, section);
      // Listing may have waited, so the project is confirmed again before text is sent.
      const note = path ? readNote(call, call.project(project_id), path, offset) : noIndex;
      if (section !== 'index') return note;
      return { truncated: notes.length > listedNotes, notes: notes.slice(0, listedNotes), ...note };
    },
  });
}

const updateProjectMemory = defineTool({
  name: 'update_project_memory',
  title: 'Update a memory note',
  description: `Add to or replace one of a project's notes in ${memoryFolder}/, when the user asks for it. The section "session" starts a new numbered note.`,
  scope: 'memory:write',
  writes: { destructive: true },
  input: z.object({
    project_id: projectRef,
    section: z.enum([...sectionNames, 'session']).describe('Which note.'),
    content: z.string().regex(/\S/, 'must not be blank').describe('Markdown.'),
    mode: z
      .enum(['append', 'replace'])
      .default('append')
      .describe('Add to the end, or replace the whole note.'),
    expected_revision: z
      .string()
      .optional()
      .describe('From reading the note. Needed to replace one that exists.'),
    allow_shrink: z
      .boolean()
      .default(false)
      .describe('Allows replacing a long note, read in full, with much less.'),
    confirmWrite: z
      .literal(true, 'must be true, once the user has agreed')
      .describe('The user has agreed to this write.'),
  }),
  output: z.object({ project_id: z.string(), path: z.string(), revision: z.string() }),
  run: async ({ project_id, expected_revision, allow_shrink, ...update }, call) => {
    if (!call.may('governance:read')) throw new MissingScope(['governance:read']);
    const { id } = call.project(project_id);
    const { projects, writer } = call.features;
    const hadNotes = sharesNotes(projects.registrationOf(id));
    const { path, revision } = await writer.write(id, () => {
      // The owner may have switched writing off while this waited for the lock.
      const project = call.project(id);
      const change = planUpdate(project, call.files(project), {
        ...update,
        expectedRevision: expected_revision,
        allowShrink: allow_shrink,
      });
      call.trail.touched(project, change.path);
      return change;
    });
    call.trail.bytesWritten = Buffer.byteLength(update.content);
    // The first note brings the reading tools into the list.
    if (!hadNotes) projects.changed.emit();
    return { project_id: id, path, revision };
  },
});

export const memoryTools: readonly Tool[] = [...sectionNames.map(readingTool), updateProjectMemory];
