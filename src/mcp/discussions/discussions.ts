import { StewardError } from '../errors.ts';
import { maskBytes, maskText } from '../files/masking.ts';
import type { SharedFile } from '../files/project-view.ts';
import type { Replacement } from '../files/replace.ts';
import type { Project } from '../projects/project.ts';
import type { Reach } from '../projects/projects.ts';
import type { Catalog } from '../search/catalog.ts';
import { appending, creating, replacing } from '../writes/changes.ts';
import type { Change, WriteRequest, Writer, Written } from '../writes/writer.ts';
import type { DiscussionSummary } from './collection.ts';
import { type DiscussionFile, findDocument } from './document.ts';
import { folderOf } from './folder.ts';
import { type Label, renderIndex, rowFor } from './index-format.ts';
import type { DiscussionIndexer } from './indexer.ts';
import { descriptionAfter, lineOf } from './label.ts';
import { type DiscussionList, listDiscussions } from './list.ts';
import { fileNameFor, idOf, indexName, lastNumber } from './names.ts';

interface Text {
  content: string;
  description?: string;
}

type SharedText = Omit<SharedFile, 'stats'>;

const maxDocuments = 10_000;

/** Saved conversations. A `reference` is a discussion's ID or its file name. */
export class Discussions {
  readonly catalog: Catalog<DiscussionSummary>;
  readonly #writer: Writer;
  readonly #indexer: DiscussionIndexer;

  constructor(writer: Writer, indexer: DiscussionIndexer, catalog: Catalog<DiscussionSummary>) {
    this.catalog = catalog;
    this.#writer = writer;
    this.#indexer = indexer;
  }

  list(reach: Reach, query?: string): Promise<DiscussionList> {
    return listDiscussions(this.catalog, reach, query);
  }

  read(project: Project, reference: string): SharedText {
    const { path, bytes } = findDocument(folderOf(project), reference);
    return { path, masked: maskBytes(bytes), bytes };
  }

  /** The index as a client may see it. The file itself may be stale, someone's own, or name excluded files. */
  async index(project: Project): Promise<SharedText> {
    const folder = folderOf(project);
    const { discussions, incomplete } = await this.list((id) => id === project.id);
    if (incomplete)
      throw new StewardError('unavailable', 'The project is still being read; try again shortly.');
    const stored = folder.indexFile().index.rows;
    const { files } = folder.listing();
    const rows = discussions.map((each) => {
      const { name, masked, modifiedMs } = each;
      const kept = masked ? undefined : stored.get(name.normalize());
      return kept ?? rowFor(maskText(name), files.get(name)?.number ?? 0, each, new Date(modifiedMs));
    });
    const mark = this.#indexer.highestNumber(folder);
    const bytes = Buffer.from(
      renderIndex({ mark, rows: new Map(rows.map((row) => [row.name, row])), remarks: [] }),
    );
    const masked = maskBytes(bytes) || discussions.some((each) => each.masked);
    return { path: folder.pathOf(indexName), bytes, masked };
  }

  create(projectId: string, given: Label & Text, request?: WriteRequest): Promise<Written> {
    const label = {
      topic: lineOf('topic', given.topic),
      description: lineOf('description', given.description),
    };
    const plan = (project: Project): Change => {
      const folder = folderOf(project);
      if (folder.listing(true).files.size >= maxDocuments)
        throw noRoom(`holds ${maxDocuments} discussions, which is the limit`);
      const number = this.#indexer.highestNumber(folder) + 1;
      if (number > lastNumber) throw noRoom(`has used its last number, ${idOf(lastNumber)}`);
      const path = folder.pathOf(fileNameFor(number, maskText(label.topic)));
      return { ...creating(path, given.content), label: JSON.stringify(label) };
    };
    return this.#writer.write(projectId, plan, request);
  }

  edit(
    projectId: string,
    reference: string,
    { content, description, ...guards }: Text & { expectedRevision: string; allowShrink: boolean },
    request: WriteRequest,
  ): Promise<Written> {
    const options = { ...guards, appendWith: 'append_discussion' };
    const change = ({ path, bytes }: DiscussionFile): Replacement => replacing(path, bytes, content, options);
    return this.#change(projectId, reference, change, description, request);
  }

  append(projectId: string, reference: string, text: Text, request: WriteRequest): Promise<Written> {
    const change = ({ path, bytes }: DiscussionFile): Replacement => appending(path, bytes, text.content);
    return this.#change(projectId, reference, change, text.description, request);
  }

  /** For the owner. The text that this replaces becomes a version in its turn. */
  restore(projectId: string, reference: string, id: number): Promise<Written> {
    return this.#change(projectId, reference, (file) => ({
      path: file.path,
      before: file.bytes,
      after: this.#writer.history.text(projectId, file.path, id),
    }));
  }

  #change(
    projectId: string,
    reference: string,
    change: (file: DiscussionFile) => Replacement,
    given?: string,
    request?: WriteRequest,
  ): Promise<Written> {
    const plan = (project: Project): Change => {
      const folder = folderOf(project);
      const file = findDocument(folder, reference, true);
      const { topic, description } = this.#indexer.labelsIn(folder)(file);
      const label = { topic, description: descriptionAfter(description, given) };
      return { ...change(file), label: JSON.stringify(label) };
    };
    return this.#writer.write(projectId, plan, request);
  }
}

function noRoom(cause: string): StewardError {
  return new StewardError(
    'too_large',
    `This project ${cause}; add to an existing one with append_discussion.`,
  );
}
