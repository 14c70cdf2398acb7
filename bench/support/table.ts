import type { Times } from './measure.ts';

export const figure = (value: number) =>
  value >= 100 ? Math.round(value).toLocaleString('en') : value.toPrecision(value >= 1 ? 3 : 2);
export const times = ({ median, p95 }: Times) => `${figure(median)} (${figure(p95)})`;

export const atLeast = (ratio: number, target: number) => [
  `${figure(ratio)}x`,
  `≥ ${target}x`,
  ratio >= target ? 'met' : 'missed',
];
export const atMost = (ratio: number, target: number) => [
  `${figure(ratio)}x`,
  `≤ ${target}x`,
  ratio <= target ? 'met' : 'missed',
];

/** Starts a Markdown table, and returns the function that prints a row of it. */
export function table(title: string, header: string[]) {
  const row = (...cells: string[]) =>
    console.log(`| ${header.map((_, at) => cells[at] ?? '').join(' | ')} |`);
  console.log(`\n### ${title}\n`);
  row(...header);
  row(...header.map(() => '---'));
  return row;
}
