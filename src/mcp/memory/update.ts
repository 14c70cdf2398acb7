import { StewardError } from '../errors.ts';
import { namesInside } from '../files/disk.ts';
import { folderAt } from '../files/folders.ts';
import type { ProjectView } from '../files/project-view.ts';
import { currentBytes, type Replacement } from '../files/replace.ts';
import type { Project } from '../projects/project.ts';
import { foldWords } from '../records/vocabulary.ts';
import { appending, creating, replacing, revisionOf } from '../writes/changes.ts';
import { findNote } from './notes.ts';
import { isNamed, memoryFolder, type Section, sectionNames, sections } from './sections.ts';

export interface NoteUpdate {
  section: Section | 'session';
  content: string;
  mode: 'append' | 'replace';
  expectedRevision: string | undefined;
  allowShrink: boolean;
}

function pathsIn(root: string, folder: string): string[] {
  const names = folderAt(root, folder) ? namesInside(root, folder) : [];
  return names.sort().map((name) => `${folder}/${name}`);
}

function nextSession(root: string, neighbours: string[]): string {
  const folder = neighbours.find((path) => isNamed('sessoes', path)) ?? `${memoryFolder}/sessoes`;
  const highest = pathsIn(root, folder).reduce(
    (found, path) =>
      Math.max(found, Number(/\/sessao-(\d{1,9})(?!\d)[^/]*$/.exec(foldWords(path))?.[1] ?? 0)),
    0,
  );
  return `${folder}/sessao-${String(highest + 1).padStart(3, '0')}.md`;
}

/** In the language of most of its neighbours. A name that both languages use casts no vote. */
function newName(section: Section, notes: string[]): string {
  const translated = sectionNames.map((name) => sections[name]).filter(({ pt }) => pt.length > 0);
  const votes = (language: 'en' | 'pt'): number =>
    translated
      .flatMap((names): readonly string[] => names[language])
      .filter((name) => name !== 'README.md' && notes.some((path) => isNamed(name, path))).length;
  const { en, pt } = sections[section];
  return `${memoryFolder}/${(votes('pt') > votes('en') && pt[0]) || en[0]}`;
}

function targetOf({ root }: Project, files: ProjectView, section: NoteUpdate['section']): string {
  const refuseUnless = (isShown: boolean): void => {
    if (isShown) return;
    throw new StewardError(
      'not_allowed',
      `That note in ${memoryFolder}/ is not shared with you, so it cannot be written; only the owner can share it, in Steward.`,
    );
  };
  // Before any look at the disk, whose errors would tell of a folder that is not shared.
  refuseUnless(files.shows(memoryFolder, 'directory'));
  const neighbours = pathsIn(root, memoryFolder);
  const notes = neighbours.filter((path) => files.shows(path, 'file'));
  const path =
    section === 'session'
      ? nextSession(root, neighbours)
      : (findNote(notes, section) ?? newName(section, notes));
  refuseUnless(files.shows(path, 'file'));
  return path;
}

/** The change that an update asks for. It runs under the writer's lock, so two never choose one name. */
export function planUpdate(project: Project, files: ProjectView, update: NoteUpdate): Replacement {
  const { section, content, mode, expectedRevision, allowShrink } = update;
  const path = targetOf(project, files, section);
  const before = currentBytes(project.sharing, path);
  if (before && mode === 'replace') {
    return replacing(path, before, content, { expectedRevision, allowShrink, appendWith: 'mode "append"' });
  }
  if (expectedRevision && section !== 'session' && expectedRevision !== (before && revisionOf(before))) {
    throw new StewardError(
      'conflict',
      `${path} is no longer at expected_revision; read it again, or leave that argument out.`,
    );
  }
  return before ? appending(path, before, content) : creating(path, content);
}
