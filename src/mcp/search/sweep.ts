import { messageOf } from '../errors.ts';
import type { Log } from '../log.ts';
import type { Projects } from '../projects/projects.ts';
import { deleteIndex, indexFilesOf, isIndexFailure } from './index-files.ts';
import { IndexWriter } from './index-writer.ts';
import { TextIndex } from './text-index.ts';

/** Takes the text of removed projects out of the list's indexes, which no catalog may have open. */
export async function sweepIndexes(
  stateFolder: string,
  projects: Projects,
  log: Log,
  stopped: AbortSignal,
): Promise<void> {
  const { key } = projects.current();
  // Asked before each step, because a removal can be undone. A slip in the projects file removes nothing.
  const isRemoved = (projectId: string): boolean => {
    const list = projects.current();
    return !stopped.aborted && list.key === key && list.status === 'ready' && !list.byId.has(projectId);
  };
  for (const file of indexFilesOf(stateFolder, key)) {
    try {
      await sweep(file, isRemoved);
    } catch (error) {
      if (isIndexFailure(error)) deleteIndex(file);
      else log.warn(`Removed projects stay in the search index until its next use: ${messageOf(error)}`);
    }
  }
}

async function sweep(file: string, isRemoved: (projectId: string) => boolean): Promise<void> {
  const index = new TextIndex(file);
  const writer = new IndexWriter(index);
  try {
    for (const projectId of [...index.newestAndCount().keys()].filter(isRemoved)) {
      await writer.remove(projectId, index.documentsOf(projectId), () => isRemoved(projectId));
    }
    index.scrub();
  } finally {
    await writer.close();
    index.close();
  }
}
