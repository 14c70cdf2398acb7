import { expect, test } from 'vitest';
import { csvRow } from '../../../src/mcp/activity/csv.ts';

test('commas, quotes and line breaks stay inside their cell', () => {
  expect(csvRow(['a,"b"\nc', 12, null, '决定.md'])).toBe('"a,""b""\nc",12,,"决定.md"\r\n');
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '＝1'])('%j stays text', (cell) => {
  expect(csvRow([cell])).toBe(`"'${cell}"\r\n`);
});

test('no formula starts after a separator of another locale', () => {
  expect(csvRow(['a;=1\t+2'])).toBe(`"a;'=1\t'+2"\r\n`);
});
