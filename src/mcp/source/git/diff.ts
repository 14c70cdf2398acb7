import { StewardError } from '../../errors.ts';
import { type ByteRange, sliceText } from '../../files/chunk.ts';
import { newline } from '../../files/lines.ts';
import { isAtOrBelow, parseProjectPath } from '../../files/project-path.ts';
import { byPath } from '../../files/project-view.ts';
import { pace } from '../../pace.ts';
import { allRecordsOf, cancelled } from '../program.ts';
import { Blobs } from './blobs.ts';
import { type Change, isSameVersion, sidesOf } from './changes.ts';
import { conversionsOf } from './conversions.ts';
import { type FileDiff, fileDiffOf } from './file-diff.ts';
import { withRenames } from './renames.ts';
import type { Repository } from './repository.ts';
import { shownAmong } from './shown.ts';
import { lastChangeOf, readStatus } from './status.ts';

export interface DiffRequest {
  staged: boolean;
  base?: string | undefined;
  path: string;
}

export interface DiffPage {
  next_offset: number | null;
  masked: boolean;
  files: Omit<FileDiff, 'text' | 'masked'>[];
  diff: string;
}

/** One page of a unified diff. Git only names the files: its own hunks would be cut from unmasked text. */
export async function diffOf(
  repository: Repository,
  request: DiffRequest,
  range: ByteRange,
): Promise<DiffPage> {
  const changes = await changesOf(repository, request);
  const compared = changes.filter(({ after, renamedFrom }) => after && !renamedFrom);
  const ids = compared.flatMap(({ before, after }) => [before?.id, after?.id].flatMap((id) => id ?? []));
  const blobs = new Blobs(repository, ids);
  const workingFiles = compared.flatMap(({ path, after }) => (after?.id === null ? path : []));
  const conversions = await conversionsOf(repository, workingFiles);
  const page: DiffPage = { next_offset: null, masked: false, files: [], diff: '' };
  let end = range.offset + range.length;
  let position = 0;
  for (const change of changes) {
    await pace();
    if (repository.scene.signal.aborted) throw cancelled();
    const fileDiff = await fileDiffOf(repository.scene, blobs, change, conversions.get(change.path));
    if (!fileDiff) continue;
    const { text, masked, ...file } = fileDiff;
    const bytes = Buffer.from(text);
    const start = position;
    position += bytes.length;
    if (position <= range.offset) continue;
    if (position > end && page.diff !== '') return { ...page, next_offset: start };

    const offset = Math.max(range.offset - start, 0);
    const slice = sliceText(bytes, { offset, length: range.length });
    const part = position > end ? slice.subarray(0, slice.lastIndexOf(newline) + 1 || slice.length) : slice;
    page.files.push(file);
    page.masked ||= masked;
    page.diff += part.toString();
    if (position > end) return { ...page, next_offset: start + offset + part.length };
    // The counts take room too: for a moved or deleted file, as much as its diff.
    end -= Buffer.byteLength(JSON.stringify(file));
  }
  if (range.offset <= position) return page;
  throw new StewardError(
    'invalid_input',
    `Offset ${range.offset} is past the end; the diff has ${position} bytes.`,
  );
}

/** The pairs that `git diff` compares, which is not run because it locks the index to refresh it. */
async function changesOf(repository: Repository, { staged, base, path }: DiffRequest): Promise<Change[]> {
  const folder = parseProjectPath(path).normalize();
  const changes = base === undefined ? new Map<string, Change>() : await stagedSince(repository, base);
  const { touched } = await readStatus(repository, 'no');
  for (const { path, head, index, work } of touched) {
    const { before } = changes.get(path) ?? { before: staged ? head : index };
    changes.set(path, { path, before, after: staged ? index : work });
  }
  const shown = await shownAmong(repository, [...changes.values(), ...touched.map(lastChangeOf)]);
  const isWanted = ({ path, before, after }: Change): boolean =>
    shown.has(path) && isAtOrBelow(folder, path.normalize()) && !isSameVersion(before, after);
  return withRenames([...changes.values()].filter(isWanted).sort(byPath));
}

async function stagedSince(repository: Repository, base: string): Promise<Map<string, Change>> {
  const commit = await repository.commit(base);
  if (commit === null) {
    throw new StewardError(
      'not_found',
      'No commit has that name; get_git_log lists the commits, if there are any.',
    );
  }
  const args = ['diff-index', '--cached', '--raw', '-z', '--no-abbrev', '--no-renames', '--relative'];
  const records = await allRecordsOf(repository.run([...args, '--ignore-submodules=all', commit, '--']));
  const changes = new Map<string, Change>();
  for (let at = 0; at < records.length; at += 2) {
    const [sides = '', path = ''] = records.slice(at, at + 2);
    changes.set(path, { path, ...sidesOf(sides) });
  }
  return changes;
}
