import { dirname } from 'node:path';
import { Emitter } from '../emitter.ts';
import { StewardError } from '../errors.ts';
import { absolutePath, fold, realPath } from '../paths.ts';
import type { SettingsSnapshot, SettingsStore } from '../settings/settings-store.ts';
import { derivedFrom } from '../storage/derived.ts';
import type { ManagedRoots } from './managed-roots.ts';
import { isProblem } from './problem.ts';
import type { Project } from './project.ts';
import { type NamedFolders, type ProjectList, projectListOf } from './project-list.ts';
import { loadProjectsFile, type ProjectsFile } from './projects-file.ts';
import { Registration } from './registration.ts';
import { Root } from './root.ts';
import type { Located } from './surroundings.ts';

/** Which projects exist for one caller. */
export type Reach = (projectId: string) => boolean;
export const everyProject: Reach = () => true;

export interface CurrentList extends Pick<ProjectList, 'status' | 'problem' | 'fromFile' | 'key'> {
  registrations: readonly Registration[];
  byId: ReadonlyMap<string, Registration>;
  /** By ID, folded name, real root and the root as it was written. */
  byReference: ReadonlyMap<string, readonly Registration[]>;
}

/** The registered projects. Every use looks at the projects file first, so an edit applies at once. */
export class Projects {
  /** Fires when a use finds that the list has changed, and after a refresh. */
  readonly changed = new Emitter();
  readonly #settings: SettingsStore;
  readonly #managedRoots: ManagedRoots;
  readonly #named: NamedFolders | undefined;
  readonly #roots = new Map<string, Root>();
  /** The last entry that the file had for each folder. Taking one out must not uncover what it hid. */
  readonly #everWritten = new Map<string, Located[]>();
  #followed: { path: string; load: () => ProjectsFile } | undefined;
  #last: { settings: SettingsSnapshot; file: ProjectsFile; list: CurrentList } | undefined;

  constructor(settings: SettingsStore, managedRoots: ManagedRoots, named?: NamedFolders) {
    this.#settings = settings;
    this.#managedRoots = managedRoots;
    this.#named = named;
  }

  /** The same object for as long as the list and the settings are unchanged. */
  current(): CurrentList {
    const settings = this.#settings.snapshot();
    const path = settings.values.projects_file;
    if (this.#followed?.path !== path)
      this.#followed = { path, load: derivedFrom([path], () => loadProjectsFile(path)) };
    const file = this.#followed.load();
    if (this.#last?.settings === settings && this.#last.file === file) return this.#last.list;

    const list = this.#build(settings, file);
    this.#last = { settings, file, list };
    queueMicrotask(() => this.changed.emit());
    return list;
  }

  /** The confirmed project with this ID, unique name or root. */
  find(reference: string, reach: Reach = everyProject): Project {
    const checked = this.registrationOf(reference, reach).check();
    if (!isProblem(checked)) return checked;
    throw new StewardError(
      'unavailable',
      checked.code === 'replaced'
        ? "The project's folder or marker was replaced; call refresh_projects to read it as it is now."
        : 'The project is unavailable; its owner can see why in Steward.',
    );
  }

  registrationOf(reference: string, reach: Reach = everyProject): Registration {
    const key = /[/\\]/.test(reference) ? absolutePath(reference, '/') : fold(reference);
    const [match, another] =
      this.current()
        .byReference.get(key)
        ?.filter(({ id }) => reach(id)) ?? [];
    if (another)
      throw new StewardError(
        'invalid_input',
        'Several projects have that name; use an ID from list_projects.',
      );
    if (match) return match;
    throw new StewardError('not_found', 'No such project is shared; list_projects shows those that are.');
  }

  /** Resolves every root again and takes replaced folders as they now are. */
  refresh(reach: Reach = everyProject): void {
    for (const { id, root } of this.current().registrations) if (reach(id)) this.#roots.get(root)?.unpin();
    this.#last = undefined;
    this.current();
  }

  /** The owner's word that a once managed project is now a plain one. */
  acceptAsPlain(projectId: string): void {
    this.#managedRoots.delete(this.registrationOf(projectId).root);
    this.refresh((id) => id === projectId);
  }

  #build({ values, problem }: SettingsSnapshot, file: ProjectsFile): CurrentList {
    const { listed, written, ...list } = projectListOf(
      values,
      problem ? { status: 'config_error', problem } : file,
      this.#named,
    );
    for (const { root } of written) this.#everWritten.set(root, []);
    for (const located of written) this.#everWritten.get(located.root)?.push(located);

    const { file: settingsFile, envFile } = this.#settings;
    const withheld = [
      values.state_dir,
      values.projects_file,
      settingsFile,
      envFile,
      ...values.exclude_roots,
    ].map(realPath);
    const inForce = new Set(list.fromFile ? listed.map(({ root }) => root) : []);
    const bystanders = [...this.#everWritten].flatMap(([root, entries]) =>
      inForce.has(root) ? [] : entries,
    );
    const surroundings = { withheld, listed, bystanders, inheritsExclusions: !list.fromFile };
    const registrations = listed.map(
      (located) => new Registration(located, this.#rootAt(located.root), surroundings),
    );
    return {
      ...list,
      registrations,
      byId: new Map(registrations.map((each) => [each.id, each])),
      byReference: byReference(registrations, dirname(values.projects_file)),
    };
  }

  #rootAt(path: string): Root {
    const root = this.#roots.get(path) ?? new Root(path, this.#managedRoots);
    this.#roots.set(path, root);
    return root;
  }
}

function byReference(registrations: readonly Registration[], base: string): Map<string, Registration[]> {
  const found = new Map<string, Registration[]>();
  for (const registration of registrations) {
    const { id, name, root, entry } = registration;
    for (const key of new Set([id, fold(name), root, absolutePath(entry.path, base)])) {
      found.set(key, [...(found.get(key) ?? []), registration]);
    }
  }
  return found;
}
