import type { Tree } from './tree.ts';

export interface DecisionFixture {
  title: string;
  decision?: string;
  why?: string;
  status?: string;
  supersededBy?: string;
}

export interface ItemFixture {
  title: string;
  blocking?: boolean;
  needed?: string;
}

export interface Records {
  decisions?: DecisionFixture[];
  items?: ItemFixture[];
}

export const canary = 'PRIVATE-CANARY';
export const base = '.oppen-project-steward';
export const idAt = (letter: 'M' | 'A', at: number) => `${letter}-${String(at + 1).padStart(4, '0')}`;

const table = (header: string[], rows: string[][]) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
const sections = (fields: Record<string, string>) =>
  Object.entries(fields)
    .map(([name, value]) => `## ${name}\n\n${value}\n`)
    .join('\n');
const statusOf = ({ status, supersededBy }: DecisionFixture) =>
  status ?? (supersededBy ? 'superseded' : 'active');
const successors = ({ supersededBy }: DecisionFixture) => JSON.stringify(supersededBy ? [supersededBy] : []);

function memoryEntry(id: string, entry: DecisionFixture) {
  const head = `id: "${id}"\nstatus: "${statusOf(entry)}"\ntitle: ${JSON.stringify(entry.title)}\nsuperseded_by: ${successors(entry)}`;
  return `---\n${head}\n---\n\n# Decision Memory ${id}: ${entry.title}\n\n${sections({ Decision: entry.decision ?? 'Agreed.', Why: entry.why ?? 'It suits.' })}`;
}

/** A Steward project, with private files beside the shared ones. */
export function stewardProject({ decisions = [], items = [] }: Records = {}): Tree {
  const tree: Tree = {
    'README.md': canary,
    'docs/adr/0001-private.md': `# ${canary}\n`,
    [`${base}/registry.md`]: '# Registry\n\n<!-- oppen-project-steward:v3 -->\n',
    [`${base}/Memory/entries/M-9999.md`]: canary,
    [`${base}/Memory/index.md`]: `# Decision Memory\n\n<!-- oppen-project-steward:memory-index -->\n\n${table(
      ['ID', 'Status'],
      decisions.map((entry, at) => [idAt('M', at), statusOf(entry)]),
    )}`,
    [`${base}/Attention/index.md`]: `# Human Attention\n\n<!-- oppen-project-steward:attention-index -->\n\n${table(
      ['ID', 'Blocking'],
      items.map((item, at) => [idAt('A', at), String(item.blocking ?? false)]),
    )}`,
  };
  decisions.forEach((entry, at) => {
    tree[`${base}/Memory/entries/${idAt('M', at)}.md`] = memoryEntry(idAt('M', at), entry);
  });
  items.forEach(({ title, blocking = false, needed = 'Please decide.' }, at) => {
    const id = idAt('A', at);
    tree[`${base}/Attention/entries/${id}.md`] =
      `---\nid: "${id}"\ntitle: ${JSON.stringify(title)}\nblocking: ${blocking}\n---\n\n${sections({ 'Human Decision Needed': needed })}`;
  });
  return tree;
}

export function stepwiseProject(
  { decisions = [], items = [] }: Records = {},
  marker = 'stepwise-r-project:v3',
): Tree {
  const index = (heading: string, letter: 'M' | 'A', count: number) =>
    `# ${heading}\n\n${table(
      ['ID', 'Path'],
      Array.from({ length: count }, (_, at) => [idAt(letter, at), `entries/${idAt(letter, at)}.md`]),
    )}`;
  const tree: Tree = {
    'project.md': `# Project Map\n\n<!-- ${marker} -->\n`,
    'Data/cohort.csv': canary,
    'Memory/index.md': index('Decision Memory', 'M', decisions.length),
    'Attention/index.md': index('Human Attention', 'A', items.length),
  };
  decisions.forEach((entry, at) => {
    tree[`Memory/entries/${idAt('M', at)}.md`] = sections({
      ID: idAt('M', at),
      Status: statusOf(entry),
      Title: entry.title,
      'Superseded By': successors(entry),
      Decision: entry.decision ?? 'Agreed.',
      'Scientific or Technical Rationale': entry.why ?? 'It suits.',
    });
  });
  items.forEach(({ title, blocking = false, needed = 'Please decide.' }, at) => {
    const fields = {
      ID: idAt('A', at),
      Title: title,
      Blocking: String(blocking),
      'Human Decision Needed': needed,
    };
    tree[`Attention/entries/${idAt('A', at)}.md`] = sections(fields);
  });
  return tree;
}
