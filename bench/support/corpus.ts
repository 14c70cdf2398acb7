import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { base, idAt, stewardProject } from '../../test/support/projects.ts';
import { writeTree } from '../../test/support/tree.ts';
import { Prose } from './prose.ts';

export interface Corpus {
  folder: string;
  roots: string[];
  /** The same documents outside dot-folders, which qmd skips. */
  visibleCopy(): string;
  /** Each call gives the next of many, so that no cache of answers can help. */
  rareTerm(): string;
  commonTerm(): string;
  absentTerm(): string;
  anyEntry(): { root: string; project: string; path: string };
}

const commonTerms = ['pipeline', 'storage', 'latency', 'schema', 'rollback', 'queue', 'backup', 'release'];
const letters = (number: number) =>
  [...number.toString(10)].map((digit) => 'bcdfghjklm'[Number(digit)]).join('');

/** Steward projects of about 2 kB an entry: nine in ten are decisions, and three in ten are in Chinese. */
export function writeCorpus(folder: string, projects: number, entries: number, seed: number): Corpus {
  const prose = new Prose(seed);
  const total = projects * entries;
  const rareCount = Math.min(400, Math.floor(total / 3));
  const rareTerm = (at: number) => `zq${letters(at + 1000)}x`;
  const rareIn = new Map<number, string[]>();
  for (let at = 0; at < rareCount * 3; at++) {
    const entry = prose.below(total);
    rareIn.set(entry, [...(rareIn.get(entry) ?? []), rareTerm(at % rareCount)]);
  }

  let written = 0;
  const entry = () => {
    const chinese = prose.random() < 0.3;
    const planted = [...commonTerms.filter(() => prose.random() < 0.44), ...(rareIn.get(written++) ?? [])];
    const rest = ['Before', 'Trigger', 'Consequence'].map(
      (name) => `## ${name}\n\n${prose.paragraph(4, chinese)}`,
    );
    const text = `${prose.paragraph(4, chinese)}\n\n${rest.join('\n\n')} ${planted.join(' ')}`;
    return { title: prose.sentence(6, chinese), short: prose.paragraph(2, chinese), text };
  };
  const decisions = Math.ceil(entries * 0.9);
  const roots = Array.from({ length: projects }, (_, at) =>
    writeTree(
      join(folder, 'projects', `project-${at}`),
      stewardProject({
        decisions: Array.from({ length: decisions }, entry).map(({ title, short, text }, number) => {
          const supersededBy =
            number + 5 < decisions && prose.random() < 0.15 ? idAt('M', number + 5) : undefined;
          return { title, decision: short, why: text, supersededBy };
        }),
        items: Array.from({ length: entries - decisions }, entry).map(({ title, text }) => ({
          title,
          needed: text,
          blocking: prose.random() < 0.2,
        })),
      }),
    ),
  );

  let asked = 0;
  return {
    folder,
    roots,
    visibleCopy() {
      for (const [at, root] of roots.entries())
        cpSync(join(root, base), join(folder, 'visible', `project-${at}`), { recursive: true });
      return join(folder, 'visible');
    },
    rareTerm: () => rareTerm(asked++ % rareCount),
    commonTerm: () => prose.pick(commonTerms),
    absentTerm: () => `xv${letters(asked++)}q`,
    anyEntry() {
      const at = prose.below(projects);
      return {
        root: roots[at],
        project: `project-${at}`,
        path: `${base}/Memory/entries/${idAt('M', prose.below(decisions))}.md`,
      };
    },
  };
}
