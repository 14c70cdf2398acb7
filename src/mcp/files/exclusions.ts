import ignore, { type Ignore } from 'ignore';
import { fold } from '../paths.ts';
import type { EntryKind } from './handle.ts';
import { childPath } from './project-path.ts';

/** One entry's `exclude` list, and where that entry's folder lies from this project's. */
export interface ExcludeList {
  patterns: readonly string[];
  /** The way down to this project from an entry above it. */
  above?: string;
  /** The way down to an entry inside this project. */
  below?: string;
}

export type Excludes = (foldedPath: string, kind: EntryKind) => boolean;

/** Each list is judged alone, so that one entry's `!` cannot take back what another excludes. */
export function compileExclusions(lists: readonly ExcludeList[]): Excludes {
  const tests = lists
    .filter(({ patterns }) => patterns.length > 0)
    .map(({ patterns, above = '', below }): Excludes => {
      const rules = rulesOf(patterns);
      return (path, kind) => {
        if (below !== undefined && !path.startsWith(`${below}/`)) return false;
        const inner = below === undefined ? childPath(above, path) : path.slice(below.length + 1);
        return rules.ignores(spelt(inner, kind));
      };
    });
  return (path, kind) => tests.some((test) => test(path, kind));
}

export function compileTakeBacks(patterns: readonly string[]): Excludes {
  if (!patterns.some((pattern) => pattern.startsWith('!'))) return () => false;
  const rules = rulesOf(patterns);
  return (path, kind) => rules.test(spelt(path, kind)).unignored;
}

function rulesOf(patterns: readonly string[]): Ignore {
  return ignore({ allowRelativePaths: true }).add(patterns.map(fold));
}

function spelt(path: string, kind: EntryKind): string {
  return kind === 'directory' ? `${path}/` : path;
}

/** The pattern that excludes exactly this file or folder, whatever its name holds. */
export function literalPattern(path: string, kind: EntryKind): string {
  return `/${path.replace(/[*?[\]\\]| $/g, '\\$&')}${kind === 'directory' ? '/' : ''}`;
}
