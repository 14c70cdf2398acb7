import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { resolveReplacements } from '../../../src/mcp/records/replacements.ts';
import { summarise } from '../../../src/mcp/records/summarise.ts';

/** Takes each record's path, without `.md`, and its status section. */
function chains(statuses: Record<string, string>) {
  const records = Object.entries(statuses).flatMap(([name, status]) => {
    const { decision } = summarise(`${name}.md`, `# Title\n\n## Status\n\n${status}\n`, 'record');
    return decision ? [{ path: `${name}.md`, decision }] : [];
  });
  return JSON.parse(JSON.stringify(Object.fromEntries(resolveReplacements(records))).replaceAll('.md', ''));
}

describe('the chain of replacements', () => {
  it('follows links in both directions to the decision that holds', () => {
    expect(
      chains({
        '1-a': 'Superseded by [b](2-b.md)',
        '2-b': 'Accepted',
        '3-c': 'Accepted\n\nSupersedes ADR-0002',
      }),
    ).toEqual({ '1-a': ['2-b', '3-c'], '2-b': ['3-c'] });
  });

  it('leaves out circles, dead links and a record that names itself', () => {
    expect(
      chains({
        '1-a': 'Superseded by ADR-2',
        '2-b': 'Superseded by ADR-1',
        '3-c': 'Superseded by [gone](9-gone.md)',
        '4-d': 'Superseded by ADR-4',
      }),
    ).toEqual({});
  });

  it('is empty when its last decision no longer holds', () => {
    expect(
      chains({ '1-a': 'Superseded by ADR-2', '2-b': 'Superseded by ADR-3', '3-c': 'Deprecated' }),
    ).toEqual({
      '1-a': [],
      '2-b': [],
    });
  });

  it.each(['Proposed', 'Rejected'])('ignores a successor that is %s', (status) => {
    expect(chains({ '1-a': 'Accepted', '2-b': `${status}. Supersedes ADR-1` })).toEqual({});
  });

  it('keeps a partly replaced decision, whichever side says so', () => {
    expect(chains({ '1-a': 'Partly superseded by ADR-2', '2-b': 'Accepted. Supersedes ADR-1' })).toEqual({});
    expect(chains({ '1-a': 'Accepted', '2-b': 'Accepted. Partially supersedes ADR-1' })).toEqual({});
  });

  it('reads a repeated number within its own folder, and never guesses between others', () => {
    expect(
      chains({
        'api/1-a': 'Superseded by ADR-2',
        'api/2-b': 'Accepted',
        'web/2-c': 'Accepted',
        'ops/1-d': 'Superseded by ADR-2',
        'ops/3-e': 'Superseded by [c](../web/2-c.md)',
      }),
    ).toEqual({ 'api/1-a': ['api/2-b'], 'ops/3-e': ['web/2-c'] });
  });

  it('finds a successor that was renamed, moved, or linked by web address', () => {
    expect(
      chains({
        '1-a': 'Superseded by [x](0004-old-name.md)',
        'old/2-b': 'Superseded by [x](4-队列.md#decision)',
        '3-c': 'Superseded by [x](https://example.com/r/blob/main/4-队列.md)',
        '4-队列': 'Accepted',
        '5-e': 'Superseded by [x](https://example.com/other/4-unrelated.md)',
      }),
    ).toEqual({ '1-a': ['4-队列'], 'old/2-b': ['4-队列'], '3-c': ['4-队列'] });
  });

  it('skips to the end of a very long chain', () => {
    const names = Array.from({ length: 5000 }, (_, n) => [`${n + 1}-x`, `Accepted. Supersedes ADR-${n}`]);
    const chain = chains(Object.fromEntries(names))['1-x'];
    expect([chain.length, chain[0], chain.at(-1)]).toEqual([20, '2-x', '5000-x']);
  });

  it('ends with an accepted decision for any web of links', async () => {
    const targets = fc.array(fc.option(fc.nat(9)), { maxLength: 9 });
    const property = fc.property(targets, (links) => {
      const statuses = Object.fromEntries(
        links.map((to, n) => [`${n}-x`, to === null ? 'Accepted' : `Superseded by ADR-${to}`]),
      );
      for (const [name, chain] of Object.entries<string[]>(chains(statuses))) {
        expect(chain).not.toContain(name);
        expect(chain.slice(-1).filter((last) => statuses[last] !== 'Accepted')).toEqual([]);
      }
    });
    await fc.assert(property, { seed: 6 });
  });
});
