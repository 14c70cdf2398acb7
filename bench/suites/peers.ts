import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { rgPath } from '@vscode/ripgrep';
import { call, type Launch, overStdio } from '../support/connection.ts';
import { writeCorpus } from '../support/corpus.ts';
import { firstIndexing } from '../support/indexing.ts';
import { interleaved, mustBe, residentMiB, summary, timed } from '../support/measure.ts';
import { keywordSearch, noOp, peers, run, stateFor, stewardStdio } from '../support/servers.ts';
import { atLeast, atMost, figure, table, times } from '../support/table.ts';

/** Steward against the fastest peer on each operation, over stdio, on 50 projects of 200 entries. */
export async function againstPeers(scratch: string, seed: number) {
  const corpus = writeCorpus(scratch, 50, 200, seed);
  const { qmd, filesystem } = peers(scratch);
  const launch = stewardStdio(stateFor(scratch, corpus.roots));
  const row = table('Against peers', ['Operation', 'Steward', 'Other', 'Which', 'Ratio', 'Target', '']);

  const steward = await overStdio(launch);
  const read = () => {
    const { project, path } = corpus.anyEntry();
    return call(steward, 'read_file', { project_id: project, path });
  };
  const waits: number[] = [];
  let isIndexed = false;
  const [underLoad] = await Promise.all([
    timed(async () => {
      isIndexed = !(await call(steward, 'search', { query: corpus.rareTerm() })).truncated;
      mustBe(isIndexed, 'the first search is complete');
    }),
    (async () => {
      while (!isIndexed) waits.push(await timed(read));
    })(),
  ]);
  const indexing = await firstIndexing(scratch, corpus.roots, 3);
  const add = qmd('collection', 'add', corpus.visibleCopy(), '--name', 'all');
  const qmdIndexing = await timed(() => run(add));
  row('First indexing', figure(indexing), figure(qmdIndexing), 'qmd', ...atLeast(qmdIndexing / indexing, 5));
  row('First indexing, with a client reading non-stop', figure(underLoad));
  const longest = Math.max(...waits);
  row('Longest read meanwhile', figure(longest), '', '', '', '< 50 ms', longest < 50 ? 'met' : 'missed');

  const [searcher, files, floor] = await Promise.all([qmd('mcp'), filesystem(scratch), noOp].map(overStdio));
  const nothing = () => call(floor, 'nothing');
  for (const [name, term, hits, target] of [
    ['rare', corpus.rareTerm, [2, 3], 4],
    ['absent', corpus.absentTerm, [0], 4],
    ['common', corpus.commonTerm, [20], 2],
  ] as const) {
    const check = ({ results }) =>
      mustBe(hits.includes(results.length), `${results.length} results for a ${name} term`);
    const [ours, theirs] = await interleaved(
      300,
      async () => check(await call(steward, 'search', { query: term(), limit: 20 })),
      async () => check(await keywordSearch(searcher, term())),
    );
    row(
      `Search, ${name} term`,
      times(ours),
      times(theirs),
      'qmd',
      ...atLeast(theirs.median / ours.median, target),
    );
  }
  const [searched, scanned] = await interleaved(
    30,
    () => call(steward, 'search', { query: corpus.rareTerm() }),
    () => spawnSync(rgPath, ['--hidden', '-iF', corpus.rareTerm(), join(scratch, 'projects')]),
  );
  row(
    'Search, rare term',
    times(searched),
    times(scanned),
    'ripgrep',
    ...atLeast(scanned.median / searched.median, 10),
  );

  const readByPeer = () => {
    const { root, path } = corpus.anyEntry();
    return call(files, 'read_text_file', { path: join(root, path) });
  };
  const [ours, theirs, least] = await interleaved(2000, read, readByPeer, nothing);
  row(
    'Read one document',
    times(ours),
    times(theirs),
    'filesystem server',
    ...atLeast(theirs.median / ours.median, 1.5),
  );
  row(
    'Read one document',
    times(ours),
    times(least),
    'no-op tool',
    `${figure(ours.median / least.median)}x`,
    'near 2.3x',
  );
  for (const tool of ['list_projects', 'list_decisions', 'list_attention']) {
    await call(floor, 'keep', await call(steward, tool));
    const [listed, bare] = await interleaved(300, () => call(steward, tool), nothing);
    row(
      `\`${tool}\`, ${figure(steward.bytes / 1000)} kB`,
      times(listed),
      times(bare),
      'no-op tool',
      ...atMost(listed.median / bare.median, 10),
    );
    const [again, sent] = await interleaved(
      300,
      () => call(steward, tool),
      () => call(floor, 'send'),
    );
    row(
      `\`${tool}\``,
      times(again),
      times(sent),
      'only sending that answer',
      `${figure(again.median / sent.median)}x`,
    );
  }

  const memory = residentMiB(steward.pid);
  for (const [name, peer, target] of [
    ['filesystem server', files, 1],
    ['qmd', searcher, 0.5],
  ] as const) {
    row(
      'Memory after the run, MiB',
      figure(memory),
      figure(residentMiB(peer.pid)),
      name,
      ...atMost(memory / residentMiB(peer.pid), target),
    );
  }
  await Promise.all([steward, searcher, files, floor].map((server) => server.close()));

  const restarts: number[] = [];
  for (let round = 0; round < 5; round++) {
    const again = await overStdio(launch);
    restarts.push(await timed(() => call(again, 'search', { query: corpus.rareTerm() })));
    await again.close();
  }
  const restart = summary(restarts);
  row(
    'First search after a restart',
    times(restart),
    figure(indexing),
    'first indexing',
    ...atLeast(indexing / restart.median, 5),
  );

  const [started, peerStarted] = await spawnTimes([launch, filesystem(scratch)]);
  row(
    'Spawn to `tools/list`',
    times(started),
    times(peerStarted),
    'filesystem server',
    ...atLeast(peerStarted.median / started.median, 1.7),
  );
}

async function spawnTimes(launches: Launch[]) {
  const samples = launches.map((): number[] => []);
  for (let round = 0; round < 30; round++) {
    for (const [at, launch] of launches.entries()) {
      const start = performance.now();
      const server = await overStdio(launch);
      await server.send('tools/list');
      samples[at].push(performance.now() - start);
      await server.close();
    }
  }
  return samples.map(summary);
}
