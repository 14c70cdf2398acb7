import { join } from 'node:path';
import { stewardProject } from '../../test/support/projects.ts';
import { writeTree } from '../../test/support/tree.ts';
import { call, overStdio } from '../support/connection.ts';
import { discussionId, newText, writeDiscussions } from '../support/discussions.ts';
import { interleaved } from '../support/measure.ts';
import { Prose } from '../support/prose.ts';
import { stateFor, stewardStdio } from '../support/servers.ts';
import { atMost, figure, table, times } from '../support/table.ts';

// The largest leaves room below the limit of 10,000 for what is saved here.
const counts = [10, 1000, 9950];

export async function discussions(scratch: string, seed: number) {
  const prose = new Prose(seed);
  const hosts = [];
  for (const count of counts) {
    const root = writeTree(join(scratch, String(count), 'shop'), stewardProject());
    writeDiscussions(root, count, prose);
    const server = await overStdio(
      stewardStdio(stateFor(scratch, [root], { OPPEN_DISCUSSION_MODE: 'write' })),
    );
    await call(server, 'list_discussions', { query: 'warm' });
    hosts.push({ server, any: () => ({ discussion_id: discussionId(1 + prose.below(count)) }) });
  }

  const row = table('Discussions, over stdio', [
    'Operation',
    ...counts.map((count) => count.toLocaleString('en')),
    '1,000 against 10',
    'Target',
    '',
  ]);
  for (const [name, tool, rounds, given, target] of [
    ['Read', 'read_discussion', 1000, ({ any }) => any(), 1.1],
    ['List', 'list_discussions', 100, () => ({ limit: 10 })],
    ['Search', 'list_discussions', 100, () => ({ query: prose.sentence(2, false), limit: 10 })],
    ['Append', 'append_discussion', 40, ({ any }) => ({ ...any(), ...newText(prose) }), 3],
    ['Create', 'create_discussion', 40, () => ({ topic: prose.sentence(3, false), ...newText(prose) }), 3],
  ]) {
    const results = await interleaved(
      rounds,
      ...hosts.map((host) => () => call(host.server, tool, { project_id: 'shop', ...given(host) })),
    );
    const ratio = results[1].median / results[0].median;
    row(name, ...results.map(times), ...(target ? atMost(ratio, target) : [`${figure(ratio)}x`]));
  }
  await Promise.all(hosts.map(({ server }) => server.close()));
}
