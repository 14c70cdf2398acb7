import { entryAt, splitPath } from '../files/folders.ts';
import type { Replacement } from '../files/replace.ts';
import type { Project } from '../projects/project.ts';
import type { Database } from '../storage/sqlite.ts';
import type { Indexer } from '../writes/writer.ts';
import { type DiscussionFolder, folderOf, type Named, namedFile } from './folder.ts';
import { type DiscussionIndex, type Label, type Row, rowFor } from './index-format.ts';
import { indexName } from './names.ts';

const numbered = new WeakMap<DiscussionIndex, Map<number, Row>>();

/**
 * Knows each document's topic and description, and the numbers given out. The index is the truth; the
 * database stands in where the index is missing, or is someone's own file.
 */
export class DiscussionIndexer implements Indexer {
  readonly #database: () => Database;

  constructor(database: () => Database) {
    this.#database = database;
  }

  /** Makes the function that describes the folder's files as they are now. */
  labelsIn(folder: DiscussionFolder): (file: Named) => Label {
    const { index } = folder.indexFile();
    const { byNumber } = folder.listing();
    return ({ key, number, topic }) => {
      const known = index.rows.get(key) ?? this.#remembered(folder.project, folder.pathOf(key));
      if (known) return { topic: known.topic, description: known.description };
      // A file that the owner has renamed keeps its description, and takes its topic from the new name.
      const row = rowsByNumber(index).get(number);
      const wasRenamed = row && folder.isShared(row.name) && byNumber.get(number)?.length === 1;
      return { topic, description: wasRenamed ? row.description : topic };
    };
  }

  highestNumber(folder: DiscussionFolder): number {
    const { mark, rows } = folder.indexFile().index;
    const stored = this.#database()
      .prepare<[string], { path: string | null }>('SELECT max(path) AS path FROM labels WHERE project_id = ?')
      .get(folder.project.id)?.path;
    let highest = Math.max(mark, namedFile(splitPath(stored ?? '').name)?.number ?? 0);
    for (const { number } of rows.values()) highest = Math.max(highest, number);
    for (const number of folder.listing().byNumber.keys()) highest = Math.max(highest, number);
    return highest;
  }

  indexWith(project: Project, path: string, label: string): Replacement | null {
    const folder = folderOf(project);
    const { index, bytes, isOurs } = folder.indexFile();
    const written = namedFile(splitPath(path).name);
    if (!isOurs || !written) return null;

    const labelOf = this.labelsIn(folder);
    const rows = new Map<string, Row>();
    const { files } = folder.listing();
    for (const file of files.values()) {
      const row = index.rows.get(file.key) ?? missingRow(folder, file, labelOf);
      if (row) rows.set(file.key, row);
    }
    rows.set(written.key, rowFor(written.name, written.number, JSON.parse(label), new Date()));
    const mark = Math.max(this.highestNumber(folder), written.number);
    return { path: folder.pathOf(indexName), before: bytes, after: folder.render({ ...index, mark, rows }) };
  }

  remember({ id }: Project, path: string, label: string): void {
    this.#database()
      .prepare('INSERT OR REPLACE INTO labels VALUES (?, ?, ?)')
      .run(id, path.normalize(), label);
  }

  #remembered({ id }: Project, path: string): Label | undefined {
    const row = this.#database()
      .prepare<[string, string], { label: string }>(
        'SELECT label FROM labels WHERE project_id = ? AND path = ?',
      )
      .get(id, path);
    return row && JSON.parse(row.label);
  }
}

function missingRow(folder: DiscussionFolder, file: Named, labelOf: (file: Named) => Label): Row | undefined {
  const stats = folder.isShared(file.name)
    ? entryAt(folder.project.root, folder.pathOf(file.name))
    : undefined;
  return stats?.isFile() ? rowFor(file.name, file.number, labelOf(file), stats.mtime) : undefined;
}

function rowsByNumber(index: DiscussionIndex): Map<number, Row> {
  const rows = numbered.get(index) ?? new Map([...index.rows.values()].map((row) => [row.number, row]));
  numbered.set(index, rows);
  return rows;
}
