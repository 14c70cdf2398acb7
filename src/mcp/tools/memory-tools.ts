import * as z from 'zod';
import { chunkOf } from '../files/chunk.ts';
import { findNote, listNotes, noSuchNote, revisionOf, sharesNotes } from '../memory/notes.ts';
import { memoryFolder, type Section, sectionNames, sections } from '../memory/sections.ts';
import type { Project } from '../projects/project.ts';
import { offsetArgument, projectRef } from './arguments.ts';
import type { Call } from './call.ts';
import { readShared } from './governance/file-tools.ts';
import { chunkShape } from './governance/shapes.ts';
import { defineTool, type Tool } from './tool.ts';

const pageBytes = 32_768;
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
  return { path, revision: revisionOf(file), next_offset, masked, content };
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

export const memoryTools: readonly Tool[] = sectionNames.map(readingTool);
