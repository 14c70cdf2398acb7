import * as z from 'zod';
import { messageOf, StewardError } from '../errors.ts';
import { parseJsonc } from '../jsonc.ts';
import { readOwnerFile } from '../storage/owner-file.ts';
import { statIfThere } from '../storage/signature.ts';
import { type Entry, entrySchema, maxProjects } from './entry.ts';

export const emptyProjectsFile = `{
  // A folder, or { "path": "…", "exclude": ["private/"] }. Changes apply at once.
  "projects": []
}
`;

export type ProjectsFile =
  { status: 'ready'; entries: Entry[] } | { status: 'config_missing' | 'config_error'; problem: string };

const fileSchema = z.strictObject({
  projects: z
    .array(z.unknown())
    .max(maxProjects, `may list at most ${maxProjects} projects`)
    .pipe(
      z.array(z.preprocess((entry) => (typeof entry === 'string' ? { path: entry } : entry), entrySchema)),
    ),
});

export function loadProjectsFile(file: string): ProjectsFile {
  try {
    const text = readProjectsText(file);
    if (text !== null) return { status: 'ready', entries: parseProjects(text, file) };
    return { status: 'config_missing', problem: `${file} does not exist. Add a project to create it.` };
  } catch (error) {
    return { status: 'config_error', problem: messageOf(error) };
  }
}

export function readProjectsText(file: string): string | null {
  const stats = statIfThere(file);
  if (stats && (stats.isSymbolicLink() || (stats.isFile() && stats.nlink > 1))) {
    throw new StewardError('invalid_settings', `${file} must be a regular file and not a link.`);
  }
  return readOwnerFile(file);
}

export function parseProjects(text: string, file: string): Entry[] {
  const document = parseJsonc(text, file);
  const result = fileSchema.safeParse(document.value, { jitless: true });
  if (result.success) return result.data.projects;

  // A misspelt key also leaves the right one missing; the misspelling is the cause.
  const { issues } = result.error;
  const misspelt = issues.find((issue) => issue.code === 'unrecognized_keys');
  const issue = misspelt ?? issues[0];
  const path = [...(issue?.path ?? []), ...(misspelt?.keys.slice(0, 1) ?? [])];
  const key = path.findLast((step) => typeof step === 'string') ?? 'projects';
  const known = path.length > 1 ? entrySchema.keyof().options.join(', ') : 'projects';
  const cause = misspelt
    ? `is not a known key (${known})`
    : issue?.message.replace(/^Invalid \w+:/, 'is wrong:');
  throw new StewardError('invalid_settings', `${file}, line ${document.lineOf(path)}: "${key}" ${cause}.`);
}
