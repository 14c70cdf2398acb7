import { StewardError } from '../errors.ts';
import { diskPath } from '../files/handle.ts';
import { ProjectView } from '../files/project-view.ts';
import { isProblem } from '../projects/problem.ts';
import type { Registration } from '../projects/registration.ts';
import { statIfThere } from '../storage/signature.ts';
import { isNamed, memoryFolder, namesOf, type Section } from './sections.ts';

export function sharesNotes(registration: Registration): boolean {
  if (!statIfThere(diskPath(registration.root, memoryFolder))?.isDirectory()) return false;
  const project = registration.check();
  return (
    !isProblem(project) && new ProjectView(project.sharing, 'source').shows(`${memoryFolder}/note.md`, 'file')
  );
}

/** The path of every note that the caller may see, those of subfolders last. */
export async function listNotes(files: ProjectView): Promise<string[]> {
  const notes: string[] = [];
  for await (const entries of files.walk(memoryFolder)) {
    const paths = entries.filter(({ kind }) => kind === 'file').map(({ path }) => path);
    for (const path of paths.sort()) if (/\.md$/i.test(path)) notes.push(path);
  }
  return notes;
}

export function findNote(notes: readonly string[], section: Section): string | undefined {
  return namesOf(section).flatMap((name) => notes.filter((path) => isNamed(name, path)))[0];
}

/** The names of the notes are conventions, so the answer to a miss says which exist. */
export function noSuchNote(notes: readonly string[], section: Section): StewardError {
  const shown = notes.slice(0, 30).join(', ') + (notes.length > 30 ? ` and ${notes.length - 30} more` : '');
  const remedy = notes.length > 0 ? `read_file reads those that are: ${shown}` : 'it shares no notes there';
  return new StewardError(
    'not_found',
    `No ${namesOf(section).join(' or ')} is shared in this project's ${memoryFolder}/; ${remedy}.`,
  );
}
