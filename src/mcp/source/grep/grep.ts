import { isText } from '../../files/chunk.ts';
import { maxFileBytes } from '../../files/disk.ts';
import type { SharedFile } from '../../files/project-view.ts';
import { pace } from '../../pace.ts';
import { pathFilter } from '../path-filter.ts';
import { allRecordsOf } from '../program.ts';
import { readIfPossible, type Scene } from '../scene.ts';
import { skipHiddenFolders } from './hidden-folders.ts';
import { describeHit, hitsIn, type Match } from './hits.ts';
import { type Pattern, ripgrep } from './ripgrep.ts';
import { literal, widen } from './widen.ts';

export interface GrepRequest {
  query: string;
  regex: boolean;
  caseSensitive: boolean;
  glob: string | undefined;
  context: number;
  limit: number;
  maxBytes: number;
}

export interface GrepResult {
  truncated: boolean;
  masked: boolean;
  matches: Match[];
}

const firstBatchBytes = 512 * 1024;
const byteOrderMark = Buffer.from('\uFEFF');

/** The first matches in path order. The answer is a function of the masked, visible text alone. */
export async function grep(scene: Scene, request: GrepRequest): Promise<GrepResult> {
  const { query, regex, caseSensitive, context, limit } = request;
  const isWanted = pathFilter(request.glob);
  const pattern = { source: regex ? query : literal(query), caseSensitive };
  const candidates = await candidatesFor(scene, pattern);
  const result: GrepResult = { truncated: false, masked: false, matches: [] };
  let room = request.maxBytes;
  for await (const files of textsOf(scene, candidates, isWanted, limit + 1)) {
    for (const hit of await hitsIn(scene, files, pattern, limit + 1 - result.matches.length)) {
      const match = describeHit(hit, context);
      room -= Buffer.byteLength(JSON.stringify(match));
      if (result.matches.length === limit || room < 0) return { ...result, truncated: true };
      result.matches.push(match);
      result.masked ||= hit.file.masked;
    }
  }
  return result;
}

async function candidatesFor(scene: Scene, pattern: Pattern): Promise<string[]> {
  const output = ripgrep(scene, { ...pattern, source: widen(pattern.source) }, [
    ...['--files-with-matches', '--null', '--path-separator=/', `--max-filesize=${maxFileBytes}`],
    ...['--no-ignore', '--hidden', ...(await skipHiddenFolders(scene))],
  ]);
  return (await allRecordsOf(output)).map((path) => path.slice('./'.length)).sort();
}

/** Growing batches, so that a common word reads few files. There is always one, to check the pattern. */
async function* textsOf(
  { view }: Scene,
  paths: string[],
  isWanted: (path: string) => boolean,
  firstBatchFiles: number,
): AsyncGenerator<SharedFile[]> {
  let [maxBytes, maxFiles, size] = [firstBatchBytes, firstBatchFiles, 0];
  let batch: SharedFile[] = [];
  for (const path of paths) {
    if (size >= maxBytes || batch.length >= maxFiles) {
      yield batch;
      [maxBytes, maxFiles, size, batch] = [Math.min(maxBytes * 4, maxFileBytes), maxFiles * 4, 0, []];
    }
    await pace();
    const file = isWanted(path) && view.shows(path, 'file') && readIfPossible(view, path);
    if (!file || !isText(file.bytes)) continue;
    const bytes = file.bytes.subarray(byteOrderMark.equals(file.bytes.subarray(0, 3)) ? 3 : 0);
    if (bytes.length > 0) batch.push({ ...file, bytes });
    size += bytes.length;
  }
  yield batch;
}
