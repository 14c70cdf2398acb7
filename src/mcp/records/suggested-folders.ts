import { FAILSAFE_SCHEMA, load } from 'js-yaml';
import * as z from 'zod';
import { readInside, withFolder } from '../files/disk.ts';
import { isAtOrBelow, parseProjectPath } from '../files/project-path.ts';
import { isDenied } from '../files/visibility.ts';
import type { Project } from '../projects/project.ts';
import { decodeText } from '../text.ts';

export interface Suggestion {
  folder: string;
  /** The project's file that names it. */
  namedBy: string;
}

const withFolderName = z.object({ adrFolder: z.string().optional() });
const log4brains = z.object({
  project: withFolderName.extend({ packages: z.array(withFolderName).catch([]) }),
});

const readers: Record<string, (text: string) => string[]> = {
  '.adr-dir': (text) => [text.trim()],
  '.log4brains.yml': (text) => {
    const { project } = log4brains.parse(load(text, { schema: FAILSAFE_SCHEMA }));
    return [project, ...project.packages].flatMap(({ adrFolder }) => adrFolder ?? []);
  },
};

/** A missing or odd file, or a folder that is not inside the project, suggests nothing. */
function orNothing<Item>(find: () => Item[]): Item[] {
  try {
    return find();
  } catch {
    return [];
  }
}

/** Unshared folders that the project's ADR tools name. Only the owner can share one. */
export function suggestedFolders({ root, sharing }: Project): Suggestion[] {
  const found = new Map<string, Suggestion>();
  for (const [namedBy, read] of Object.entries(readers)) {
    const named = orNothing(() => read(decodeText(readInside(root, namedBy, 65_536).bytes, namedBy)));
    const folders = named.slice(0, 100).flatMap((name) =>
      orNothing(() => {
        const folder = parseProjectPath(name.replaceAll('\\', '/').normalize());
        return withFolder(root, folder, () => [folder]);
      }),
    );
    for (const folder of folders) {
      const isShared = sharing.recordFolders.some((shared) => isAtOrBelow(shared, folder));
      // The root would share every Markdown file of the project, which one click must not do.
      if (folder && !isShared && !isDenied(sharing, folder, 'directory'))
        found.set(folder, { folder, namedBy });
    }
  }
  return [...found.values()];
}
