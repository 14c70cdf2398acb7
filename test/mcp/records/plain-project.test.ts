import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { base, canary, stewardProject } from '../../support/projects.ts';
import { home, open } from '../../support/steward.ts';

const record = (title, status, body = '') =>
  `# ${title}\n\n## Status\n\n${status}\n\n## Decision\n\n${body}\n`;
const rows = ({ decisions }) =>
  decisions.map(({ id, status, replaced_by }) => `${id} ${status} ${replaced_by}`);

describe('a plain project', () => {
  it('gives sane answers for a circle, a dead link, a missing heading and an empty file', async () => {
    const app = {
      'adr/1-a.md': record('A', 'Superseded by ADR-2'),
      'adr/2-b.md': record('B', 'Superseded by ADR-1'),
      'adr/3-c.md': record('C', 'Superseded by [gone](99-gone.md)'),
      'adr/4-d.md': 'Just a thought on walruses.',
      'adr/5-e.md': '',
    };
    const steward = open(home({ app }));
    expect(rows(await steward.call('list_decisions'))).toEqual([
      'ADR-5 unknown null',
      'ADR-4 unknown null',
      'ADR-3 superseded null',
      'ADR-2 superseded null',
      'ADR-1 superseded null',
    ]);
    expect((await steward.call('search', { query: 'walrus' })).results).toMatchObject([{ title: '4-d' }]);
  });

  it.each(['ADR-0002', 'adr-2', 'What does ADR-002 say?'])(
    'finds a record by the ID it is given: %s',
    async (query) => {
      const app = {
        'adr/0001-a.md': record('A', 'Superseded by [the next](0002-b.md)'),
        'adr/0002-b.md': record('B', 'Accepted'),
      };
      expect(rows(await open(home({ app })).call('list_decisions', { query }))).toEqual([
        'ADR-0002 active null',
      ]);
    },
  );

  it('waits on its proposals and its notes, but not on a proposal that was replaced', async () => {
    const app = {
      'adr/1-a.md': record('Old idea', 'Proposed'),
      'adr/2-b.md': record('Settled', 'Accepted. Supersedes ADR-1'),
      'adr/3-c.md': record('New idea', 'Proposed'),
      'docs/memory/pending.md': '- Renew the domain\n- [blocking] Get the key',
      'memory-bank/progress.md': '- Works\n- [ ] Export',
    };
    const { items, not_covered } = await open(home({ app, empty: {} })).call('list_attention');
    expect(items.map(({ title }) => title)).toEqual([
      '[blocking] Get the key',
      'New idea',
      'Renew the domain',
      'Export',
    ]);
    expect(not_covered).toMatchObject([{ project: 'empty' }]);
  });

  it.each([{}, { query: 'queue' }])('names a record that it cannot read, given %j', async (given) => {
    const steward = open(
      home({ app: { 'adr/1-a.md': Buffer.from(record('Queue', 'Accepted'), 'utf16le') } }),
    );
    const not_covered = [{ project: 'app', reason: expect.stringMatching(/adr\/1-a\.md.*UTF-8/) }];
    expect(await steward.call('list_decisions', given)).toMatchObject({ total: 0, not_covered });
    expect(await steward.call('list_attention')).toMatchObject({ not_covered });
  });

  it('is searched for an acronym that is also a filler word', async () => {
    const app = {
      'adr/1-a.md': record('Host in the US region', 'Accepted'),
      'adr/2-b.md': record('Region names', 'Accepted'),
    };
    const found = await open(home({ app })).call('list_decisions', { query: 'Why do we use the US region?' });
    expect([found.partial, ...rows(found)]).toEqual([false, 'ADR-1 active null']);
  });
});

it('says so when the Memory index of a managed project cannot be read', async () => {
  const app = { ...stewardProject({ decisions: [{ title: 'Lost' }] }), [`${base}/Memory/index.md`]: '' };
  const { not_covered } = await open(home({ app })).call('list_decisions');
  expect(not_covered).toMatchObject([{ reason: expect.stringContaining('Memory index') }]);
});

it("keeps a managed project's docs/adr private, also after it loses its marker", async () => {
  const steward = open(home({ app: stewardProject({ decisions: [{ title: 'Shared' }] }) }));
  const answers = () =>
    Promise.all([
      steward.raw('list_decisions'),
      steward.raw('search', { query: 'private' }),
      steward.raw('read_file', { project_id: 'app', path: 'docs/adr/0001-private.md' }),
    ]).then(JSON.stringify);
  expect(await answers()).toContain('Shared');
  expect(await answers()).not.toContain(canary);
  rmSync(join(steward.root('app'), base), { recursive: true });
  await steward.call('refresh_projects');
  expect(await answers()).not.toContain(canary);
});
