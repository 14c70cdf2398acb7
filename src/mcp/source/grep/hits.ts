import { endOfLine, newline } from '../../files/lines.ts';
import type { SharedFile } from '../../files/project-view.ts';
import { bytesOf } from '../program.ts';
import type { Scene } from '../scene.ts';
import { type Pattern, ripgrep } from './ripgrep.ts';

/** A matching line: where it starts in its file, and how many bytes into it the first match is. */
export interface Hit {
  file: SharedFile;
  line: number;
  start: number;
  column: number;
}

export interface Match {
  path: string;
  line: number;
  text: string;
  before?: string[];
  after?: string[];
}

const maxLineBytes = 400;
const lineBreak = Buffer.from('\n');

/** The first `most` matching lines of some masked texts, which ripgrep reads as one until it has them. */
export async function hitsIn(
  scene: Scene,
  texts: AsyncIterable<SharedFile>,
  pattern: Pattern,
  most: number,
): Promise<Hit[]> {
  const files: SharedFile[] = [];
  async function* input(): AsyncGenerator<Buffer> {
    for await (const file of texts) {
      files.push(file);
      yield file.bytes;
      if (file.bytes.at(-1) !== newline) yield lineBreak;
    }
  }
  const args = ['--text', '--encoding=none', '--column', '--byte-offset', '--max-columns=1', `-m${most}`];
  const output = await bytesOf(ripgrep(scene, pattern, args, input()));
  const hits: Hit[] = [];
  let [index, fileStart, counted, line] = [0, 0, 0, 1];
  for (const [, column = 1, offset] of output.toString().matchAll(/^\d+:(?:(\d+):)?(\d+):/gm)) {
    let file = files[index];
    while (file && Number(offset) >= fileStart + file.bytes.length) {
      fileStart += file.bytes.length + (file.bytes.at(-1) === newline ? 0 : 1);
      [file, counted, line] = [files[++index], 0, 1];
    }
    if (!file) break;
    const start = Number(offset) - fileStart;
    for (; counted < start; line++) counted = endOfLine(file.bytes, counted);
    hits.push({ file, line, start, column: Number(column) - 1 });
  }
  return hits;
}

export function describeHit({ file: { path, bytes }, line, start, column }: Hit, context: number): Match {
  const match = { path, line, text: lineAt(bytes, start, column) };
  if (context === 0) return match;
  const [before, after]: [string[], string[]] = [[], []];
  for (let at = start; at > 0 && before.length < context; ) {
    at = bytes.subarray(0, at - 1).lastIndexOf(newline) + 1;
    before.unshift(lineAt(bytes, at));
  }
  for (
    let at = endOfLine(bytes, start);
    at < bytes.length && after.length < context;
    at = endOfLine(bytes, at)
  ) {
    after.push(lineAt(bytes, at));
  }
  return { ...match, before, after };
}

/** A long line is cut to the part around `column`. */
function lineAt(bytes: Buffer, start: number, column = 0): string {
  const line = bytes.subarray(start, endOfLine(bytes, start));
  const from = line.length > maxLineBytes ? Math.max(column - maxLineBytes / 4, 0) : 0;
  const text = line.toString('utf8', from, from + maxLineBytes).replace(/\r?\n?$/, '');
  if (line.length <= maxLineBytes) return text;
  const whole = text.replace(/^\uFFFD+|\uFFFD+$/g, '');
  return `${from > 0 ? '…' : ''}${whole}${from + maxLineBytes < line.length ? '…' : ''}`;
}
