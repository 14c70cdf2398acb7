import { StewardError } from '../errors.ts';
import { diskPath } from '../files/handle.ts';
import { pace } from '../pace.ts';
import { isProblem } from '../projects/problem.ts';
import type { Project } from '../projects/project.ts';
import type { Registration } from '../projects/registration.ts';
import { isSettled, signatureOf } from '../storage/signature.ts';
import type { Collection, ListedEntry, Titled } from './collection.ts';
import { FolderWatch } from './folder-watch.ts';
import { type IndexWriter, perSlice, slicesPerBatch } from './index-writer.ts';
import type { NewDocument, TextIndex } from './text-index.ts';

export interface Document<Summary> {
  /** Its ID in the index. */
  id: number;
  projectId: string;
  path: string;
  /** Null for a file that is shared but cannot be read as text. */
  summary: Summary | null;
}

/** One project's documents at one moment. A change makes a new one, so it can key a cache. */
export interface Contents<Summary> {
  project: Project;
  documents: readonly Document<Summary>[];
}

/** Keeps one project's part of the index equal to its files. */
export class Shelf<Summary extends Titled> {
  /** Null while the project is unavailable, and before the first scan. */
  contents: Contents<Summary> | null = null;
  /** Null for a project that is no longer listed, whose text has yet to leave the index. */
  registration: Registration | null = null;
  readonly projectId: string;
  readonly #collection: Collection<Summary>;
  #watch: FolderWatch | undefined;

  constructor(projectId: string, collection: Collection<Summary>) {
    this.projectId = projectId;
    this.#collection = collection;
  }

  get isWatched(): boolean {
    return this.#watch?.isTrusted ?? false;
  }

  /** Whether the project is as it was scanned: the same root, marker, indexes and file names. */
  isCurrent(): boolean {
    return this.#confirmed() === (this.contents?.project ?? null) && !this.#watch?.listingsChanged();
  }

  /** Whether another host has stored other documents for this project than those held here. */
  differsFrom(newestAndCount: ReadonlyMap<string, string>): boolean {
    if (!this.contents) return false;
    const { documents } = this.contents;
    const newest = documents.reduce((most, { id }) => Math.max(most, id), 0);
    return (newestAndCount.get(this.projectId) ?? '0:0') !== `${newest}:${documents.length}`;
  }

  async sync(
    { index, writer }: { index: TextIndex; writer: IndexWriter },
    onChange: () => void,
    onIndexed: (count: number) => void,
  ): Promise<void> {
    const project = this.#confirmed();
    const files = await this.#scan(project, onChange);
    let stored = index.documentsOf(this.projectId);
    const signatures = new Map(stored.map(({ path, signature }) => [path, signature]));
    const removed = stored.filter(({ path }) => !files.has(path));
    const changed = [...files.values()].filter(
      ({ path, stats, stamp = '' }) => signatures.get(path) !== signatureOf(stats) + stamp,
    );

    await writer.remove(this.projectId, removed);
    for (const { group, slices } of batchesOf(changed, (path) => signatures.has(path))) {
      const documents = project ? await this.#readAll(project, group) : [];
      await writer.write({ project: this.projectId, documents, removed: [] }, slices);
      onIndexed(group.length);
    }
    if (removed.length + changed.length > 0) stored = index.documentsOf(this.projectId);

    const known = new Map(this.contents?.documents.map((document) => [document.id, document]));
    const { projectId } = this;
    const documents = stored
      .filter(({ path }) => files.has(path))
      .map(({ id, path, summary }) => known.get(id) ?? { id, projectId, path, summary: JSON.parse(summary) });
    const isSame =
      project === this.contents?.project &&
      documents.length === known.size &&
      documents.every(({ id }) => known.has(id));
    if (!isSame) this.contents = project && { project, documents };
  }

  close(): void {
    this.#watch?.close();
    this.#watch = undefined;
  }

  #confirmed(): Project | null {
    const checked = this.registration?.check();
    return checked && !isProblem(checked) ? checked : null;
  }

  async #scan(project: Project | null, onChange: () => void): Promise<Map<string, ListedEntry>> {
    const files = new Map<string, ListedEntry>();
    this.close();
    if (!project) return files;
    // Each folder is watched before it is listed, so that no change falls between the two.
    const watch = new FolderWatch(project.root, onChange);
    this.#watch = watch;
    for await (const entries of this.#collection.walk(project, (folder) =>
      watch.add(diskPath(project.root, folder)),
    )) {
      for (const entry of entries) if (entry.kind === 'file') files.set(entry.path, entry);
      await pace();
    }
    return files;
  }

  async #readAll(project: Project, files: readonly ListedEntry[]): Promise<NewDocument[]> {
    const documents: NewDocument[] = [];
    for (const file of files) {
      await pace();
      documents.push(this.#read(project, file));
    }
    return documents;
  }

  #read(project: Project, { path, stats: listed, stamp = '' }: ListedEntry): NewDocument {
    const fileName = path.slice(path.lastIndexOf('/') + 1);
    try {
      const document = this.#collection.read(project, path);
      const { text, stats } = document;
      const summary = this.#collection.summarise(project, path, document);
      // A file saved a moment ago may change again unseen, so the next scan reads it again.
      const signature = signatureOf(stats) + stamp + (isSettled(stats) ? '' : '?');
      const id = this.#collection.idOf?.(summary) ?? '';
      const name = fileName.includes(id) ? fileName : `${id} ${fileName}`;
      return { path, signature, summary: JSON.stringify(summary), title: summary.title, name, text };
    } catch (error) {
      if (!(error instanceof StewardError)) throw error;
      const isLasting = (error.code === 'not_text' || error.code === 'too_large') && isSettled(listed);
      return {
        path,
        signature: isLasting ? signatureOf(listed) + stamp : 'unread',
        summary: 'null',
        title: '',
        name: fileName,
        text: '',
      };
    }
  }
}

/** Groups of a few time slices' work. Replacing a document costs as much as several new ones. */
function* batchesOf(
  files: readonly ListedEntry[],
  isReplaced: (path: string) => boolean,
): Generator<{ group: ListedEntry[]; slices: number }> {
  let group: ListedEntry[] = [];
  let slices = 0;
  for (const file of files) {
    group.push(file);
    slices += Math.max(
      file.stats.size / perSlice.bytes,
      1 / (isReplaced(file.path) ? perSlice.erasures : perSlice.documents),
    );
    if (slices < slicesPerBatch) continue;
    yield { group, slices };
    [group, slices] = [[], 0];
  }
  if (group.length > 0) yield { group, slices };
}
