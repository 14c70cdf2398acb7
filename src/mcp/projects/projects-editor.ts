import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import { StewardError } from '../errors.ts';
import { literalPattern } from '../files/exclusions.ts';
import type { EntryKind } from '../files/handle.ts';
import { writing } from '../files/write-errors.ts';
import { absolutePath, pathWithin, realPath } from '../paths.ts';
import type { SettingsStore } from '../settings/settings-store.ts';
import { writeOwnerFile } from '../storage/owner-file.ts';
import { exclusively } from '../storage/sqlite.ts';
import { type Entry, entrySchema, type WrittenEntry } from './entry.ts';
import { isProblem } from './problem.ts';
import { projectIdOf } from './project.ts';
import { locate } from './project-list.ts';
import type { Projects } from './projects.ts';
import { emptyProjectsFile, parseProjects, readProjectsText } from './projects-file.ts';
import { withChange, withEntry, withoutEntry } from './projects-text.ts';
import { refusalOf, statRoot } from './root-folder.ts';
import type { Located } from './surroundings.ts';

export type EntryChange = Partial<Omit<WrittenEntry, 'path'>>;

/** What `restore` needs to undo a removal. */
export interface Removed {
  entry: Entry;
  position: number;
}

/** The owner's edits of the projects file. Comments and order stay, and an invalid file is never written over. */
export class ProjectsEditor {
  readonly #settings: SettingsStore;
  readonly #projects: Projects;

  constructor(settings: SettingsStore, projects: Projects) {
    this.#settings = settings;
    this.#projects = projects;
  }

  createFileIfMissing(): void {
    const file = this.#settings.values.projects_file;
    if (!existsSync(file)) this.#alone(() => existsSync(file) || writeOwnerFile(file, emptyProjectsFile));
  }

  /** Registers a folder at the governance level, unless it is registered. Returns its ID. */
  add(path: string): string {
    const root = usableRoot(path);
    this.#edit((text, entries) =>
      entries.some((each) => each.root === root) ? text : withEntry(text, entries.length, root),
    );
    this.#projects.refresh((id) => id === projectIdOf(root));
    return projectIdOf(root);
  }

  update(projectId: string, change: EntryChange): void {
    this.#edit((text, entries) =>
      matching(entries, projectId).reduce(
        (edited, { at, entry }) => withChange(edited, at, entry, change),
        text,
      ),
    );
  }

  /** Points an entry at the folder's new place. Returns the new ID. */
  move(projectId: string, path: string): string {
    const root = usableRoot(path);
    this.#edit((text, entries) => {
      if (entries.some((each) => each.root === root && projectIdOf(root) !== projectId)) {
        throw new StewardError('conflict', 'That folder is already a project. Remove one of the two first.');
      }
      const withheld = this.#settings.values.exclude_roots.map(realPath);
      return matching(entries, projectId).reduce((edited, { at, ...old }) => {
        const exclude = [...old.entry.exclude, ...hiddenByPlace(old, entries, withheld)];
        return withChange(edited, at, old.entry, { path: root, exclude });
      }, text);
    });
    return projectIdOf(root);
  }

  remove(projectId: string): Removed {
    const { root, entry } = this.#projects.registrationOf(projectId);
    let position = 0;
    this.#edit((text, entries) => {
      const positions = matching(entries, projectId).map(({ at }) => at);
      position = Math.min(...positions);
      return positions.reduceRight(
        (edited, at) => withoutEntry(edited, at),
        hideFromParents(text, entries, root),
      );
    });
    return { entry, position };
  }

  restore({ entry, position }: Removed): void {
    const { path, ...options } = entry;
    this.#edit((text, entries) => {
      const at = Math.min(position, entries.length);
      return withChange(withEntry(text, at, path), at, entrySchema.parse({ path }), options);
    });
  }

  #edit(edit: (text: string, entries: Located[]) => string): void {
    this.#settings.assertValid();
    if (!this.#projects.current().fromFile) {
      throw new StewardError(
        'conflict',
        'MCP_ALLOWED_ROOTS replaces the projects file. Unset it to edit the list.',
      );
    }
    const file = this.#settings.values.projects_file;
    this.#alone(() => {
      const text = readProjectsText(file) ?? emptyProjectsFile;
      const edited = edit(text, locate(parseProjects(text, file), file));
      if (edited === text) return;
      parseProjects(edited, 'The change');
      writeOwnerFile(file, edited);
    });
    this.#projects.current();
  }

  /** Two processes that edited at once would each write over the other's change. */
  #alone(work: () => void): void {
    writing("Steward's state folder", () =>
      exclusively(join(this.#settings.stateFolder, 'projects.lock'), work),
    );
  }
}

function usableRoot(path: string): string {
  const root = realPath(absolutePath(path, process.cwd()));
  const folder = statRoot(root);
  const problem = isProblem(folder) ? folder : refusalOf(root);
  if (problem) throw new StewardError('invalid_input', `${root}: ${problem.message}`);
  return root;
}

function matching(entries: Located[], projectId: string): (Located & { at: number })[] {
  const found = entries.flatMap(({ root, entry }, at) =>
    projectIdOf(root) === projectId ? { at, root, entry } : [],
  );
  if (found.length > 0) return found;
  throw new StewardError('not_found', 'That folder is not in the projects file.');
}

/** A parent hides the projects inside it. Once one is removed, an exclusion has to do that. */
function hideFromParents(text: string, entries: Located[], removedRoot: string): string {
  const hidden = entries.filter(({ root }) => root === removedRoot).flatMap(({ entry }) => entry.exclude);
  return entries.reduce((edited, { root, entry }, at) => {
    if (!pathWithin(root, removedRoot) || !wouldUncover(entry, hidden)) return edited;
    const pattern = patternFor(root, removedRoot, 'directory');
    return withChange(edited, at, entry, { exclude: [...entry.exclude, pattern] });
  }, text);
}

/** Inner projects and excluded roots are known by their paths, which stay behind when the folder moves. */
function hiddenByPlace({ root, entry }: Located, entries: Located[], withheld: string[]): string[] {
  const inner = entries
    .filter((other) => wouldUncover(entry, other.entry.exclude))
    .map((other) => other.root);
  // A pattern for a file matches a folder of that name too.
  return [...new Set([...inner, ...withheld])]
    .filter((path) => pathWithin(root, path))
    .map((path) => patternFor(root, path, 'file'));
}

/** Whether a parent could share more of an inner project than that project did. */
function wouldUncover(parent: Entry, innerExclusions: string[]): boolean {
  return parent.share === 'source' || innerExclusions.length > 0;
}

function patternFor(root: string, path: string, kind: EntryKind): string {
  return literalPattern(path.split(sep).slice(root.split(sep).length).join('/'), kind);
}
