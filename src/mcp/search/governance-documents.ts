import { ProjectView } from '../files/project-view.ts';
import { roleOf } from '../projects/project.ts';
import type { Summary } from '../records/record.ts';
import { summarise } from '../records/summarise.ts';
import { decodeText } from '../text.ts';
import type { Collection } from './collection.ts';

export const governanceDocuments: Collection<Summary> = {
  name: 'documents',
  async *walk(project, entering) {
    for await (const entries of new ProjectView(project.sharing, 'governance').walk('', entering)) {
      // A new `records` folder can turn a note into a decision without touching its file.
      yield entries.map((entry) => ({ ...entry, stamp: roleOf(project, entry.path) }));
    }
  },
  read: (project, path) => {
    const { bytes, masked, stats } = new ProjectView(project.sharing, 'governance').read(path);
    return { text: decodeText(bytes, path), masked, stats };
  },
  summarise: (project, path, { text, masked }) => ({
    ...summarise(path, text, roleOf(project, path)),
    ...(masked && { masked }),
  }),
  idOf: ({ decision }) => decision?.id,
};
