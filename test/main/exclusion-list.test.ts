import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { excluding, overruledBy, reinstating } from '../../src/main/exclusion-list.ts';
import { compileExclusions } from '../../src/mcp/files/exclusions.ts';

const files = ['a.md', 'b.md', 'c.txt'];
const hiddenBy = (patterns) => files.filter((file) => compileExclusions([{ patterns }])(file, 'file'));
const pattern = fc.constantFrom(...['*', '*.md', ...files].flatMap((each) => [each, `!${each}`]));
const undone = (list, removed, added = []) =>
  reinstating(
    excluding(
      list.filter((other) => other !== removed),
      added,
    ),
    removed,
    overruledBy(list, removed),
  );

test('undoing the removal of a pattern hides exactly what was hidden before', () => {
  fc.assert(
    fc.property(fc.array(pattern, { minLength: 1, maxLength: 6 }), (list) => {
      for (const removed of list) expect(hiddenBy(undone(list, removed))).toEqual(hiddenBy(list));
    }),
    { seed: 3 },
  );
});

test('what was hidden in the meantime stays hidden', () => {
  expect(hiddenBy(undone(['*', '!*.md'], '!*.md', ['b.md']))).toEqual(['b.md', 'c.txt']);
});
