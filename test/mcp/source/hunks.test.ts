import { applyPatch, diffLines } from 'diff';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hunksOf } from '../../../src/mcp/source/git/hunks.ts';

const applied = (before: string, hunks: string) => applyPatch(before, `--- a\n+++ b\n${hunks}`);

test('hunks turn the old text into the new, with the fewest changed lines', async () => {
  const text = fc
    .array(fc.constantFrom('a\n', 'a\n', 'a\n', 'b\n', 'c\n', '\n', 'd'), { maxLength: 40, size: 'max' })
    .map((lines) => lines.join(''));
  await fc.assert(
    fc.property(text, text, (before, after) => {
      const { text, additions, deletions } = hunksOf(before, after);
      expect(applied(before, text)).toBe(after);
      const changed = diffLines(before, after).filter(({ added, removed }) => added || removed);
      expect(additions + deletions).toBe(changed.reduce((sum, { count }) => sum + count, 0));
    }),
    { seed: 7, numRuns: 1000 },
  );
});

test('a long file with thousands of edits is counted exactly, and a shuffled one is still right', () => {
  const lines = Array.from({ length: 50_000 }, (_, at) => `${at}\n`);
  const edited = lines.map((line, at) => (at % 10 === 0 ? `new ${line}` : line));
  expect(hunksOf(lines.join(''), edited.join(''))).toMatchObject({ additions: 5000, deletions: 5000 });
  const reversed = lines.toReversed().join('');
  expect(applied(lines.join(''), hunksOf(lines.join(''), reversed).text)).toBe(reversed);
});
