import { globSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { writeTree } from '../../test/support/tree.ts';
import { call, overStdio } from '../support/connection.ts';
import { firstIndexing, untilIndexed } from '../support/indexing.ts';
import { interleaved, mustBe, timed } from '../support/measure.ts';
import { Prose } from '../support/prose.ts';
import { keywordSearch, peers, run, stateFor, stewardStdio } from '../support/servers.ts';
import { figure, table, times } from '../support/table.ts';

const projects = 10;

/** Prose that nobody generated: the Markdown files of this checkout's dependencies, as plain projects. */
export async function documents(scratch: string, seed: number) {
  const prose = new Prose(seed);
  const files = globSync(join(realpathSync('node_modules'), '**/*.md')).sort();
  const texts = [...new Set(files.map((file) => readFileSync(file, 'utf8')))];
  const folder = join(scratch, 'projects');
  const placeOf = (at: number) => ({ project_id: `project-${at % projects}`, path: `adr/${at}.md` });
  writeTree(
    folder,
    Object.fromEntries(texts.map((text, at) => [Object.values(placeOf(at)).join('/'), text])),
  );
  const roots = Array.from({ length: projects }, (_, at) => join(folder, `project-${at}`));

  const holders = new Map<string, number>();
  for (const text of texts) {
    for (const word of new Set(text.match(/(?<= )[a-z]{6,}(?= )/g)))
      holders.set(word, (holders.get(word) ?? 0) + 1);
  }
  const wordsIn = (least: number, most: number) =>
    [...holders].flatMap(([word, count]) => (count >= least && count <= most ? word : []));

  const megabytes = texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0) / 1e6;
  const row = table(`${figure(texts.length)} real documents, ${figure(megabytes)} MB`, [
    'Operation',
    'Steward',
    'Other',
    'Which',
    'Ratio',
  ]);
  const { qmd, filesystem } = peers(scratch);
  const steward = await overStdio(stewardStdio(stateFor(scratch, roots)));
  await untilIndexed(steward);
  const indexing = await firstIndexing(scratch, roots, 3);
  const qmdIndexing = await timed(() => run(qmd('collection', 'add', folder, '--name', 'all')));
  row('First indexing', figure(indexing), figure(qmdIndexing), 'qmd', `${figure(qmdIndexing / indexing)}x`);

  const [searcher, reader] = await Promise.all([qmd('mcp'), filesystem(folder)].map(overStdio));
  /** Both get the same inputs, in the same order. */
  const compare = async (name: string, peer: string, inputs: unknown[], ...contenders) => {
    const order = Array.from({ length: 220 }, () => prose.pick(inputs));
    const [ours, theirs] = await interleaved(
      200,
      ...contenders.map((ask) => {
        const next = order.values();
        return () => ask(next.next().value);
      }),
    );
    row(name, times(ours), times(theirs), peer, `${figure(theirs.median / ours.median)}x`);
  };
  for (const [name, words] of [
    ['rare', wordsIn(1, 3)],
    ['common', wordsIn(texts.length / 10, texts.length)],
  ]) {
    const ours = async (query) =>
      mustBe((await call(steward, 'search', { query, limit: 20 })).total > 0, `${query} is found`);
    await compare(`Search, ${name} word`, 'qmd', words, ours, (query) => keywordSearch(searcher, query));
  }
  await compare(
    'Read one document',
    'filesystem server',
    texts.flatMap((text, at) => (Buffer.byteLength(text) <= 65_536 ? placeOf(at) : [])),
    (place) => call(steward, 'read_file', place),
    ({ project_id, path }) => call(reader, 'read_text_file', { path: join(folder, project_id, path) }),
  );
  await Promise.all([steward, searcher, reader].map((server) => server.close()));
}
