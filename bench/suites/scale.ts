import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { call, overStdio } from '../support/connection.ts';
import { writeCorpus } from '../support/corpus.ts';
import { firstIndexing, untilIndexed } from '../support/indexing.ts';
import { interleaved, residentMiB } from '../support/measure.ts';
import { stateFor, stewardStdio } from '../support/servers.ts';
import { atMost, figure, table, times } from '../support/table.ts';

export async function scale(scratch: string, seed: number) {
  const hosts = [];
  for (const [projects, entries] of [
    [5, 20],
    [50, 200],
    [500, 200],
  ]) {
    const corpus = writeCorpus(join(scratch, String(projects)), projects, entries, seed);
    const env = stateFor(scratch, corpus.roots);
    const server = await overStdio(stewardStdio(env));
    await untilIndexed(server);
    const indexing = await firstIndexing(scratch, corpus.roots, 3);
    const folder = join(env.OPPEN_STATE_DIR, 'index');
    const size = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
    hosts.push({ corpus, server, indexing, size: size / 2 ** 20 });
  }

  const row = table('Growth with the corpus', [
    'Operation',
    '5 x 20',
    '50 x 200',
    '500 x 200',
    'Last two',
    'Target',
    '',
  ]);
  const growth = ([, middle, large]: number[], target?: number) =>
    target ? atMost(large / middle, target) : [`${figure(large / middle)}x`];
  const once = (name: string, values: number[], target?: number) =>
    row(name, ...values.map(figure), ...growth(values, target));
  once(
    'First indexing',
    hosts.map(({ indexing }) => indexing),
    12,
  );
  once(
    'Index, MiB',
    hosts.map(({ size }) => size),
    12,
  );
  const readArguments = (corpus) => {
    const { project, path } = corpus.anyEntry();
    return { project_id: project, path };
  };
  for (const [name, tool, given, target] of [
    ['Read one document', 'read_file', readArguments, 1.1],
    ['Search, rare term', 'search', (corpus) => ({ query: corpus.rareTerm() }), 2],
    ['Search, common term', 'search', (corpus) => ({ query: corpus.commonTerm(), limit: 20 }), 12],
    ['`list_attention`', 'list_attention', () => ({})],
    ['`list_decisions`', 'list_decisions', () => ({})],
  ]) {
    const results = await interleaved(
      tool === 'read_file' ? 2000 : 200,
      ...hosts.map(
        ({ server, corpus }) =>
          () =>
            call(server, tool, given(corpus)),
      ),
    );
    row(
      name,
      ...results.map(times),
      ...growth(
        results.map(({ median }) => median),
        target,
      ),
    );
  }
  once(
    'Memory, MiB',
    hosts.map(({ server }) => residentMiB(server.pid)),
  );
  await Promise.all(hosts.map(({ server }) => server.close()));
}
