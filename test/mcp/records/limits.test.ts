import { expect, it } from 'vitest';
import { stdioClient } from '../../support/clients.ts';
import { base, stewardProject } from '../../support/projects.ts';
import { home, open } from '../../support/steward.ts';

it('reads a record of two million list items in a small heap, and searches it to its end', async () => {
  const text = `# Queue\n\nStatus: accepted\n\n## Notes\n\n${'- a\n'.repeat(2_000_000)}\nwalrus\n`;
  const { environment } = home({ app: { 'adr/1-a.md': text } });
  const client = await stdioClient({ ...environment, NODE_OPTIONS: '--max-old-space-size=256' });
  const answer = await client.callTool({ name: 'list_decisions', arguments: { query: 'walrus' } });
  expect(answer.structuredContent.decisions).toMatchObject([{ title: 'Queue', status: 'active' }]);
});

it('says when a list of work is too long to be read whole', async () => {
  const path = 'docs/memory/pending.md';
  const steward = open(home({ app: { [path]: `- First\n\n${'Some prose.\n'.repeat(30_000)}\n- Last\n` } }));
  expect(await steward.call('list_attention')).toMatchObject({
    items: [{ title: 'First' }],
    not_covered: [{ reason: expect.stringContaining(`${path} is so long`) }],
  });
});

it('takes an index of over 4 MiB as listing nothing, and says so', async () => {
  const app = stewardProject({ items: [{ title: 'Renew' }] });
  app[`${base}/Attention/index.md`] += ' '.repeat(4 * 1024 * 1024);
  expect(await open(home({ app })).call('list_attention')).toMatchObject({
    items: [],
    not_covered: [{ reason: expect.stringContaining('4 MiB') }],
  });
});

it('counts every project that is not covered, and names the first fifty', async () => {
  const steward = open(home(Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`p${at}`, {}]))));
  const { not_covered_total, not_covered } = await steward.call('list_attention');
  expect([not_covered_total, not_covered.length]).toEqual([60, 50]);
});
