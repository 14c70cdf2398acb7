import { closeSync, constants, openSync, readFileSync, type Stats } from 'node:fs';
import { isSameFile, isSettled, statThroughLinks } from '../storage/signature.ts';

/** One of git's small text files. It is the same object for as long as the file is unchanged. */
export interface RuleFile {
  /** Null if it is there but cannot be read. */
  text: string | null;
}

const maxBytes = 1024 * 1024;
const maxRemembered = 2000;
const remembered = new Map<string, { stats: Stats; file: RuleFile }>();

/** Undefined if there is no such file. Its text only ever hides things, and never reaches a client. */
export function readRuleFile(path: string): RuleFile | undefined {
  const stats = statThroughLinks(path);
  if (!stats?.isFile()) return undefined;
  const known = remembered.get(path);
  if (known && isSameFile(known.stats, stats)) return known.file;

  const settled = isSettled(stats);
  const file = { text: stats.size > maxBytes ? null : textOf(path) };
  if (remembered.size >= maxRemembered) remembered.clear();
  if (settled && file.text !== null) remembered.set(path, { stats, file });
  return file;
}

function textOf(path: string): string | null {
  try {
    const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      const bytes = readFileSync(descriptor);
      return bytes.includes(0) ? null : new TextDecoder().decode(bytes);
    } finally {
      closeSync(descriptor);
    }
  } catch {
    return null;
  }
}
