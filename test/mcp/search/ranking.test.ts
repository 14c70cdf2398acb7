import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stewardProject } from '../../support/projects.ts';
import { home, open } from '../../support/steward.ts';

const notes = {
  'adr/cache.md': '# Caching prices\n\nThe price_cache table is refreshed when suppliers push.\n',
  'adr/cafe.md': '# Lunch\n\nWe met in the café to discuss caching and the deployment.\n',
  'adr/zh.md': '# 部署方式\n\n改用单机Docker部署，缺失值用多重插补。\n',
  'adr/ja.md': '# データベース移行\n\n東京のサーバーへ移行します。\n',
  'adr/sub/M-0003.md': '# Cache the table\n\nA price is kept.\n',
};

describe('search', () => {
  it.each([
    ['SUPPLIER refreshing', ['cache']],
    ['cafe', ['cafe']],
    ['cafe\u0301', ['cafe']],
    ['deploying', ['cafe']],
    ['"table is refreshed"', ['cache']],
    ['"refreshed is table"', []],
    ['price_cache', ['cache']],
    ['M-0003', ['sub/M-0003']],
    ['部署', ['zh']],
    ['署', ['zh']],
    ['补', ['zh']],
    ['单机docker', ['zh']],
    ['"单机 Docker 部署"', ['zh']],
    ['ｄｏｃｋｅｒ', ['zh']],
    ['为什么改用单机部署？', ['zh']],
    ['署部', []],
    ['東京', ['ja']],
    ['サーバー', ['ja']],
    ['Why did the suppliers push?', ['cache']],
  ])('finds %s', async (query, names) => {
    const { results, partial } = await open(home({ it: notes })).call('search', { query });
    expect(results.map(({ path }) => path)).toEqual(names.map((name) => `adr/${name}.md`));
    expect(partial).toBe(false);
    if (query !== 'M-0003') for (const { snippets } of results) expect(snippets).not.toEqual([]);
  });

  it('ranks titles above bodies, and points at the line', async () => {
    const { results } = await open(home({ it: notes })).call('search', { query: 'caching' });
    expect(results.at(-1)).toMatchObject({
      path: 'adr/cafe.md',
      snippets: [{ line: 3, text: expect.stringContaining('café') }],
    });
    expect(results).toHaveLength(3);
  });

  it('says when no document has every word', async () => {
    const answer = await open(home({ it: notes })).call('search', { query: 'suppliers push zebras' });
    expect(answer).toMatchObject({ partial: true, results: [{ path: 'adr/cache.md' }] });
  });

  it('puts the decision that holds above the one it replaced, on every page size', async () => {
    const decisions = [
      { title: 'Kubernetes for Kubernetes', supersededBy: 'M-0002' },
      { title: 'Nomad', supersededBy: 'M-0003' },
      { title: 'One machine', why: 'Nobody can run Kubernetes.' },
    ];
    const { call } = open(home({ it: stewardProject({ decisions }) }));
    const pages = [0, 1].map((offset) => call('list_decisions', { query: 'kubernetes', offset, limit: 1 }));
    expect(await Promise.all(pages)).toMatchObject([
      { next_offset: 1, decisions: [{ id: 'M-0003', replaced_by: null }] },
      { next_offset: null, decisions: [{ id: 'M-0001', replaced_by: 'M-0003' }] },
    ]);
  });

  it('narrows by glob, where a star crosses folders', async () => {
    const { call } = open(home({ it: notes }));
    const paths = async (glob) =>
      (await call('search', { query: 'cache', glob })).results.map(({ path }) => path).sort();
    expect(await paths('*M-000?.md')).toEqual(['adr/sub/M-0003.md']);
    expect(await paths('**/ca*')).toEqual(['adr/cache.md', 'adr/cafe.md']);
    expect(await paths(`${'*a'.repeat(90)}b`)).toEqual([]);
  });

  it('points at a line although a long phrase nearly matches a run of one letter', async () => {
    const steward = open(home({ it: { 'adr/a.md': `${'A'.repeat(200)} ${'я'.repeat(200)}\napple` } }));
    for (const letter of ['a-', 'я-']) {
      const { results } = await steward.call('search', { query: `apple ${letter.repeat(40)}b` });
      expect(results[0].snippets).toContainEqual({ line: 2, text: 'apple' });
    }
  });

  it('never takes a query for syntax', async () => {
    const { call } = open(home({ it: notes }));
    const piece = fc.oneof(
      fc.constantFrom(
        '"',
        '*',
        'NEAR(',
        ' OR ',
        'NOT ',
        'title:',
        '^',
        '-',
        '\\',
        '\0',
        '署',
        '\u0301',
        '([',
      ),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { minLength: 1, maxLength: 6 }), async (pieces) => {
        fc.pre(pieces.join('').trim() !== '');
        expect((await call('search', { query: pieces.join('') })).truncated).toBe(false);
      }),
      { seed: 5, numRuns: 300 },
    );
    expect((await call('search', { query: 'lunch NOT café' })).results[0].path).toBe('adr/cafe.md');
  });
});
