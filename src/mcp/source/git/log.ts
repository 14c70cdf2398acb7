import { spellingsOf } from '../../files/disk.ts';
import { maskText } from '../../files/masking.ts';
import { parseProjectPath } from '../../files/project-path.ts';
import { pace } from '../../pace.ts';
import type { PageRequest } from '../../page.ts';
import { recordsOf } from '../program.ts';
import { type Change, sidesOf, versionOf } from './changes.ts';
import type { Repository } from './repository.ts';
import { isShown } from './shown.ts';

export interface Commit {
  hash: string;
  date: string;
  author: string;
  subject: string;
}

interface Logged {
  /** Hash, parents, date, author and subject, one a line. */
  header: string;
  changes: Change[];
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
    const [hash = '', , date = '', author = '', subject = ''] = maskText(header).split('\n');
    commits.push({ hash, date, author: shortened(author), subject: shortened(subject) });
  }
  return { next_offset: null, commits };
}

/** A commit that changed only hidden files is hidden too, since its subject is about them. */
async function* shownCommits(repository: Repository, path: string): AsyncGenerator<string> {
  const isWhole = path === '' && !repository.isSubfolder;
  const paths = isWhole ? [] : spellingsOf(path || '.');
  for await (const { header, changes } of commitsOf(repository, paths)) {
    const [hash = '', parents] = header.split('\n');
    if (parents === '') {
      if (await holdsShownFile(repository, hash, paths)) yield header;
    } else if (
      changes.some((change) => (change.before ?? change.after) && isShown(repository.scene, change.path))
    ) {
      yield header;
    } else if (isWhole && changes.length === 0) {
      // Git lists no files for a merge.
      yield header;
    }
  }
}

async function* commitsOf(repository: Repository, paths: string[]): AsyncGenerator<Logged> {
  const args = [
    ...['log', '-z', '--format=%H%n%P%n%aI%n%an%n%s', '--encoding=UTF-8', '--no-color'],
    ...['--raw', '--no-renames', '--relative', '--no-ext-diff', '--no-textconv', '--no-show-signature'],
    // An unborn branch has no HEAD, and so no commits.
    ...['--ignore-missing', 'HEAD', '--', ...paths],
  ];
  let commit: Logged | undefined;
  let sides: string | undefined;
  for await (const records of recordsOf(repository.run(args, { settings: ['log.showRoot=false'] }))) {
    for (const record of records) {
      if (sides !== undefined) {
        commit?.changes.push({ path: record, ...sidesOf(sides) });
        sides = undefined;
      } else if (/^\n?:/.test(record)) {
        sides = record;
      } else {
        if (commit) yield commit;
        commit = { header: record, changes: [] };
      }
    }
    await pace();
  }
  if (commit) yield commit;
}

/** A first commit adds a whole tree, which a diff would go through before printing any of it. */
async function holdsShownFile(repository: Repository, hash: string, paths: string[]): Promise<boolean> {
  const isShownFile = (entry: string): boolean =>
    versionOf(entry.slice(0, 6)) !== null && isShown(repository.scene, entry.slice(entry.indexOf('\t') + 1));
  for await (const entries of recordsOf(repository.run(['ls-tree', '-r', '-z', hash, '--', ...paths]))) {
    if (entries.some(isShownFile)) return true;
    await pace();
  }
  return false;
}

function shortened(text: string): string {
  return text.length > maxTextLength ? `${text.slice(0, maxTextLength).toWellFormed()}…` : text;
}
