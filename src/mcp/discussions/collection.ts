import { hash } from 'node:crypto';
import { StewardError } from '../errors.ts';
import { statInside } from '../files/disk.ts';
import { splitPath } from '../files/folders.ts';
import { maskBytes, maskText } from '../files/masking.ts';
import type { Project } from '../projects/project.ts';
import type { Collection, ListedEntry } from '../search/collection.ts';
import { readDocument } from './document.ts';
import { folderOf, holdsDiscussions, type Named, namedFile } from './folder.ts';
import type { DiscussionIndexer } from './indexer.ts';
import { idOf } from './names.ts';

/** Masked, like the text that it comes from. */
export interface DiscussionSummary {
  title: string;
  topic: string;
  description: string;
  revision: string;
  size: number;
  modifiedMs: number;
  masked: boolean;
}

const namesPerStep = 500;

/** Discussions as a catalog sees them: the ID, topic and description count as the title. */
export function discussionCollection(indexer: DiscussionIndexer): Collection<DiscussionSummary> {
  return {
    name: 'discussions',
    async *walk(project, entering) {
      try {
        if (holdsDiscussions(project)) yield* entriesOf(project, indexer, entering);
      } catch (error) {
        // A folder that cannot be listed is reported when someone asks.
        if (!(error instanceof StewardError)) throw error;
      }
    },
    read(project, path) {
      const { bytes, stats } = readDocument(folderOf(project), fileAt(path));
      return { masked: maskBytes(bytes), text: bytes.toString(), stats };
    },
    summarise(project, path, { text, masked, stats }) {
      const file = fileAt(path);
      const label = indexer.labelsIn(folderOf(project))(file);
      const [topic, description] = [maskText(label.topic), maskText(label.description)];
      return {
        title: `${idOf(file.number)} ${topic} ${description}`,
        topic,
        description,
        revision: hash('sha256', text),
        size: stats.size,
        modifiedMs: stats.mtimeMs,
        masked: masked || topic !== label.topic || description !== label.description,
      };
    },
  };
}

function* entriesOf(
  project: Project,
  indexer: DiscussionIndexer,
  entering: (folder: string) => void,
): Generator<ListedEntry[]> {
  const folder = folderOf(project);
  const steps = folder.path.split('/');
  for (let depth = 0; depth <= steps.length; depth++) entering(steps.slice(0, depth).join('/'));
  const { files } = folder.listing(true);
  const names = [...files.keys()];
  const labelOf = indexer.labelsIn(folder);
  for (let start = 0; start < names.length; start += namesPerStep) {
    const shared = names.slice(start, start + namesPerStep).filter((name) => folder.isShared(name));
    yield statInside(project.root, folder.path, shared).flatMap((entry) => {
      const file = files.get(entry.path.slice(folder.path.length + 1));
      // The description lives in the index, and can change while the document does not.
      return file ? { ...entry, stamp: hash('sha1', JSON.stringify(labelOf(file)), 'base64') } : [];
    });
  }
}

function fileAt(path: string): Named {
  const file = namedFile(splitPath(path).name);
  if (file) return file;
  throw new StewardError('not_found', `${path} is not a discussion.`);
}
