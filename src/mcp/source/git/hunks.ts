import { diffArrays } from 'diff';

export interface Hunks {
  additions: number;
  deletions: number;
  text: string;
}

/** Old lines `from` to `to` became new lines `newFrom` to `newTo`; the ends are exclusive. */
type Edit = Record<'from' | 'to' | 'newFrom' | 'newTo', number>;

const contextLines = 3;
/** The comparison takes the square of this. Past it, what lies between the common ends is one edit. */
const maxEditLength = 1000;

/** The body of a unified diff. */
export function hunksOf(before: string, after: string): Hunks {
  const [old, next] = [linesOf(before), linesOf(after)];
  const edits = editsOf(old, next);
  const marked = (mark: string, lines: string[]): string =>
    lines
      .map((line) => mark + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`))
      .join('');
  const hunks = { additions: 0, deletions: 0, text: '' };
  let hunk: { from: number; newFrom: number; done: number; body: string } | undefined;
  edits.forEach(({ from, to, newFrom, newTo }, at) => {
    const lead = Math.min(from, contextLines);
    hunk ??= { from: from - lead, newFrom: newFrom - lead, done: from - lead, body: '' };
    hunk.body += marked(' ', old.slice(hunk.done, from));
    hunk.body += marked('-', old.slice(from, to)) + marked('+', next.slice(newFrom, newTo));
    hunk.done = to;
    hunks.deletions += to - from;
    hunks.additions += newTo - newFrom;
    if ((edits[at + 1]?.from ?? Number.POSITIVE_INFINITY) - to <= 2 * contextLines) return;
    const tail = old.slice(to, to + contextLines);
    const ranges = `-${rangeOf(hunk.from, to + tail.length)} +${rangeOf(hunk.newFrom, newTo + tail.length)}`;
    hunks.text += `@@ ${ranges} @@\n${hunk.body}${marked(' ', tail)}`;
    hunk = undefined;
  });
  return hunks;
}

function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function rangeOf(from: number, to: number): string {
  return to - from === 1 ? `${to}` : `${to === from ? from : from + 1},${to - from}`;
}

function editsOf(old: string[], next: string[]): Edit[] {
  const shortest = Math.min(old.length, next.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === next[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  const [oldEnd, nextEnd] = [old.length - tail, next.length - tail];

  const edits: Edit[] = [];
  let [from, newFrom] = [0, 0];
  const common = commonLines(old.slice(head, oldEnd), next.slice(head, nextEnd));
  for (const [to, newTo] of [...common, [oldEnd - head, nextEnd - head] as const]) {
    if (to > from || newTo > newFrom) {
      edits.push({ from: head + from, to: head + to, newFrom: head + newFrom, newTo: head + newTo });
    }
    [from, newFrom] = [to + 1, newTo + 1];
  }
  return edits;
}

/** The positions of the lines that stay. Lines that one side lacks are set aside first, as git does. */
function commonLines(old: string[], next: string[]): (readonly [number, number])[] {
  const alsoIn = (lines: string[], other: string[]): number[] => {
    const known = new Set(other);
    return [...lines.keys()].filter((at) => known.has(lines[at] ?? ''));
  };
  const [kept, nextKept] = [alsoIn(old, next), alsoIn(next, old)];
  const parts = diffArrays(kept, nextKept, { maxEditLength, comparator: (a, b) => old[a] === next[b] }) ?? [];
  const pairs: (readonly [number, number])[] = [];
  let passed = 0;
  for (const { added, removed, value, count } of parts) {
    if (added) continue;
    if (!removed) for (const [step, at] of value.entries()) pairs.push([kept[passed + step] ?? 0, at]);
    passed += count;
  }
  return pairs;
}
