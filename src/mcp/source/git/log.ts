import { maskText } from '../../files/masking.ts';
import { parseProjectPath } from '../../files/project-path.ts';
import { pace } from '../../pace.ts';
import type { PageRequest } from '../../page.ts';
import { recordsOf } from '../program.ts';
import { isShown, sidesOf } from './changes.ts';
import type { Repository } from './repository.ts';

export interface Commit {
  hash: string;
  date: string;
  author: string;
  subject: string;
}

const maxTextLength = 300;

/** Counting the commits would mean reading them all, so a page says only whether another follows. */
export async function logOf(
  repository: Repository,
  requested: string,
  { offset, limit }: PageRequest,
): Promise<{ next_offset: number | null; commits: Commit[] }> {
  const commits: Commit[] = [];
  let skipped = 0;
  for await (const header of shownCommits(repository, parseProjectPath(requested))) {
    if (skipped++ < offset) continue;
    if (commits.length === limit) return { next_offset: offset + limit, commits };
    const [hash = '', date = '', author = '', subject = ''] = maskText(header).split('\n');
    commits.push({ hash, date, author: shortened(author), subject: shortened(subject) });
  }
  return { next_offset: null, commits };
}

/** A commit that changed only hidden files is hidden too, since its subject is about them. */
async function* shownCommits(repository: Repository, path: string): AsyncGenerator<string> {
  const isWhole = path === '' && !repository.isSubfolder;
  const output = repository.run([
    ...['log', '-z', '--format=%H%n%aI%n%an%n%s', '--encoding=UTF-8', '--no-show-signature', '--no-color'],
    ...['--raw', '--root', '--no-renames', '--no-ext-diff', '--no-textconv', '--relative'],
    // An unborn branch has no HEAD, and so no commits.
    ...['--ignore-missing', 'HEAD', '--', ...(isWhole ? [] : [path || '.'])],
  ]);
  // The commit being read, until it has been shown.
  let pending: { header: string; hasFiles: boolean } | null = null;
  let sides: string | null = null;
  for await (const records of recordsOf(output)) {
    for (const record of records) {
      if (sides !== null) {
        if (pending && isFileShown(repository, sides, record)) {
          yield pending.header;
          pending = null;
        }
        sides = null;
      } else if (/^\n?:/.test(record)) {
        sides = record;
        if (pending) pending.hasFiles = true;
      } else {
        // Git lists no files for a merge.
        if (isWhole && pending && !pending.hasFiles) yield pending.header;
        pending = { header: record, hasFiles: false };
      }
    }
    await pace();
  }
  if (isWhole && pending && !pending.hasFiles) yield pending.header;
}

function isFileShown({ scene }: Repository, sides: string, path: string): boolean {
  const { before, after } = sidesOf(sides);
  return (before ?? after) !== null && isShown(scene, path);
}

function shortened(text: string): string {
  return text.length > maxTextLength ? `${text.slice(0, maxTextLength).toWellFormed()}…` : text;
}
