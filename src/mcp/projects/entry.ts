import { dirname } from 'node:path';
import * as z from 'zod';
import { nameProblem } from '../files/project-path.ts';
import { absolutePath, pathWithin } from '../paths.ts';

export const maxProjects = 1000;

const recordFolder = z
  .string()
  .transform((folder) => folder.split(/[/\\]/))
  .refine(
    (names) => names[0] !== '' && names[0] !== '~' && !names.some((name) => nameProblem(name)),
    'must be a folder inside the project, such as "design/decisions"',
  )
  .transform((names) => names.filter((name) => name !== '' && name !== '.').join('/') || '.');

// To git a backslash is an escape, so `private\notes` would hide nothing and say nothing.
const excludePattern = z
  .string()
  .max(1000)
  .refine((pattern) => !/\\([\p{L}\p{N}.]|$)|[\r\n]/u.test(pattern.replaceAll('\\\\', '')), {
    error: 'must be one line with "/" between folders',
  })
  .refine((pattern) => !/^\s+\S/.test(pattern), 'must not start with a space')
  .refine((pattern) => !/^!?(\.\.?\/|~\/|[A-Za-z]:\/)/.test(pattern), {
    error: 'must start at the project, such as "private/" or "/notes.md", with no "./", "../", "~" or drive',
  });

export const entrySchema = z
  .strictObject({
    path: z
      .string()
      .refine((path) => path.trim() !== '', 'must name a folder')
      // JSON reads the `\n` and `\t` of C:\new\test as control characters.
      .refine(
        (path) => !/\p{Cc}/u.test(path),
        'has a backslash that is not escaped; write C:/Users or C:\\\\Users',
      ),
    share: z.enum(['governance', 'source']).default('governance'),
    exclude: z.array(excludePattern).max(1000).default([]),
    records: z.array(recordFolder).max(100).default([]),
    memory_write: z.boolean().default(false),
    commands: z.union([z.boolean(), z.array(z.string().trim().min(1)).max(100)]).default(false),
  })
  .refine(({ path, exclude }) => !exclude.some((pattern) => repeatsRoot(path, pattern)), {
    path: ['exclude'],
    error: 'must start at the project, such as "private/", and not repeat the way to it',
  });

/** A pasted absolute path is a valid pattern that hides nothing. A project at `/app` may well hold an `app`. */
function repeatsRoot(path: string, pattern: string): boolean {
  if (!/^[/~]/.test(path) || !pattern.startsWith('/')) return false;
  const root = absolutePath(path, '/');
  return dirname(root) !== dirname(dirname(root)) && pathWithin(root, pattern) !== null;
}

export type Entry = z.output<typeof entrySchema>;
/** An entry as the file holds it, where everything but the path may be left out. */
export type WrittenEntry = z.input<typeof entrySchema>;

/** Two entries for one folder share only what both would. */
export function narrowest(first: Entry, second: Entry): Entry {
  const negations = (entry: Entry): string[] => entry.exclude.filter((pattern) => pattern.startsWith('!'));
  const oneSided = [first, second]
    .flatMap(negations)
    .filter((pattern) => !(first.exclude.includes(pattern) && second.exclude.includes(pattern)));
  return {
    path: first.path,
    share: first.share === second.share ? first.share : 'governance',
    exclude: [...first.exclude, ...second.exclude].filter((pattern) => !oneSided.includes(pattern)),
    records: first.records.filter((folder) => second.records.includes(folder)),
    memory_write: first.memory_write && second.memory_write,
    commands: JSON.stringify(first.commands) === JSON.stringify(second.commands) && first.commands,
  };
}
