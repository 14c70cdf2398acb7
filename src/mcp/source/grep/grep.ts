import { isText } from '../../files/chunk.ts';
import { maxFileBytes } from '../../files/disk.ts';
import type { SharedFile } from '../../files/project-view.ts';
import { pace } from '../../pace.ts';
import { pathFilter } from '../path-filter.ts';
import { allRecordsOf } from '../program.ts';
import { readIfPossible, type Scene } from '../scene.ts';
import { skipHiddenFolders, surveyAfterwards } from './hidden-folders.ts';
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

const maxBatchBytes = 16 * 1024 * 1024;
const byteOrderMark = Buffer.from('\uFEFF');

/** The first matches in path order. The answer is a function of the masked, visible text alone. */
export async function grep(scene: Scene, request: GrepRequest): Promise<GrepResult> {
  const result = await firstMatches(scene, request);
  surveyAfterwards(scene);
  return result;
}

async function firstMatches(scene: Scene, request: GrepRequest): Promise<GrepResult> {
  const { query, regex, caseSensitive, context, limit } = request;
  const isWanted = pathFilter(request.glob);
  const pattern = { source: regex ? query : literal(query), caseSensitive };
  const candidates = await candidatesFor(scene, pattern);
  const result: GrepResult = { truncated: false, masked: false, matches: [] };
  let room = request.maxBytes;
  // It runs even with no candidate, so that a bad pattern is always refused.
  do {
    for (const hit of await hitsIn(
      scene,
      takeTexts(scene, candidates, isWanted),
      pattern,
      limit + 1 - result.matches.length,
    )) {
      const match = describeHit(hit, context);
      room -= Buffer.byteLength(JSON.stringify(match));
      if (result.matches.length === limit || room < 0) return { ...result, truncated: true };
      result.matches.push(match);
      result.masked ||= hit.file.masked;
    }
  } while (candidates.length > 0);
  return result;
}

/** As a stack: the first in path order comes last. */
async function candidatesFor(scene: Scene, pattern: Pattern): Promise<string[]> {
  const output = ripgrep(scene, { ...pattern, source: widen(pattern.source) }, [
    ...['--files-with-matches', '--null', '--path-separator=/', `--max-filesize=${maxFileBytes}`],
    ...['--no-ignore', '--hidden', ...(await skipHiddenFolders(scene))],
  ]);
  return (await allRecordsOf(output))
    .map((path) => path.slice('./'.length))
    .sort()
    .reverse();
}

/** Takes from the candidates as many visible texts as may be held in memory at once. */
async function* takeTexts(
  { view }: Scene,
  candidates: string[],
  isWanted: (path: string) => boolean,
): AsyncGenerator<SharedFile> {
  for (let size = 0; size < maxBatchBytes; await pace()) {
    const path = candidates.pop();
    if (path === undefined) return;
    const file = isWanted(path) && view.shows(path, 'file') && readIfPossible(view, path);
    if (!file || !isText(file.bytes)) continue;
    const bytes = file.bytes.subarray(byteOrderMark.equals(file.bytes.subarray(0, 3)) ? 3 : 0);
    size += bytes.length;
    if (bytes.length > 0) yield { ...file, bytes };
  }
}
