import { maskText } from '../../files/masking.ts';
import { byPath } from '../../files/project-view.ts';
import { pace } from '../../pace.ts';
import { recordsOf } from '../program.ts';
import { type Change, isSameVersion, type Version, versionOf } from './changes.ts';
import type { Repository } from './repository.ts';
import { shownAmong } from './shown.ts';

/** A path that is not the same in the last commit, the index and the working tree. */
interface Touched {
  path: string;
  state: 'tracked' | 'untracked' | 'conflicted';
  head: Version | null;
  index: Version | null;
  work: Version | null;
}

export interface Status {
  branch: string | null;
  commit: string | null;
  ahead: number | null;
  behind: number | null;
  files: FileStatus[];
}

interface FileStatus {
  path: string;
  status: 'modified' | 'added' | 'deleted' | 'untracked' | 'conflicted';
  staged: boolean;
  unstaged: boolean;
}

export async function statusOf(repository: Repository): Promise<Status> {
  const { headers, touched } = await readStatus(repository, 'all');
  const shown = await shownAmong(repository, touched.map(lastChangeOf));
  const [branch, commit] = [headers.get('branch.head'), headers.get('branch.oid')];
  const [ahead = null, behind = null] = headers.get('branch.ab')?.match(/\d+/g)?.map(Number) ?? [];
  return {
    branch: branch && branch !== '(detached)' ? maskText(branch) : null,
    commit: commit && commit !== '(initial)' ? commit : null,
    ahead,
    behind,
    files: touched
      .filter(({ path }) => shown.has(path))
      .sort(byPath)
      .map(describeTouched),
  };
}

/** From the newest stored version to the working file. */
export function lastChangeOf({ path, head, index, work }: Touched): Change {
  return { path, before: index ?? head, after: work };
}

/** Hidden paths are still in this. Renames are not looked for: pairing a file with a hidden one would tell of that one. */
export async function readStatus(
  repository: Repository,
  untracked: 'all' | 'no',
): Promise<{ headers: Map<string, string>; touched: Touched[] }> {
  const args = ['status', '--porcelain=v2', '-z', '--branch', '--ahead-behind', '--no-renames'];
  const output = repository.run([...args, '--ignore-submodules=all', `-u${untracked}`, '--', '.'], {
    settings: await repository.withoutFilters(),
  });
  const headers = new Map<string, string>();
  const touched: Touched[] = [];
  for await (const records of recordsOf(output)) {
    for (const record of records) {
      const fields = record.split(' ');
      if (fields[0] === '#') headers.set(fields[1] ?? '', fields.slice(2).join(' '));
      const entry = parseEntry(fields);
      if (entry) touched.push({ ...entry, path: repository.inProject(entry.path) });
    }
    await pace();
  }
  return { headers, touched };
}

function parseEntry(fields: string[]): Touched | null {
  const from = (at: number): string => fields.slice(at).join(' ');
  const [kind, letters = ''] = fields;
  if (kind === '?') return { path: from(1), state: 'untracked', head: null, index: null, work: null };
  if (kind === 'u') {
    // Of the three stages, the second is the side that is checked out.
    const ours = versionOf(fields[4], fields[8]);
    return { path: from(10), state: 'conflicted', head: ours, index: ours, work: versionOf(fields[6]) };
  }
  if (kind !== '1') return null;
  const [head, index] = [versionOf(fields[3], fields[6]), versionOf(fields[4], fields[7])];
  const work = letters[1] === '.' ? index : versionOf(fields[5]);
  return head || index || work ? { path: from(8), state: 'tracked', head, index, work } : null;
}

function describeTouched({ path, state, head, index, work }: Touched): FileStatus {
  const change = work === null ? 'deleted' : head === null ? 'added' : 'modified';
  return {
    path,
    status: state === 'tracked' ? change : state,
    staged: !isSameVersion(head, index),
    unstaged: state !== 'tracked' || !isSameVersion(index, work),
  };
}
