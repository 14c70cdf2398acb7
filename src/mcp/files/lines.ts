import { StewardError } from '../errors.ts';

export const newline = 0x0a;

/** Where the line that holds a byte ends, its line break included. */
export function endOfLine(bytes: Buffer, at: number): number {
  return bytes.indexOf(newline, at) + 1 || bytes.length;
}

/** The bytes from line `first` to line `last`, counted from 1. A `last` past the end is the end. */
export function spanOfLines(bytes: Buffer, first = 1, last?: number): { start: number; end: number } {
  if (last !== undefined && last < first) {
    throw new StewardError('invalid_input', 'end_line must not come before start_line.');
  }
  let start = 0;
  for (let line = 1; line < first; line++) {
    start = endOfLine(bytes, start);
    if (start === bytes.length) {
      const count = start === 0 ? 0 : line;
      throw new StewardError('invalid_input', `Line ${first} is past the end; the file has ${count} lines.`);
    }
  }
  let end = last === undefined ? bytes.length : start;
  for (let line = first; end < bytes.length && line <= (last ?? 0); line++) end = endOfLine(bytes, end);
  return { start, end };
}
