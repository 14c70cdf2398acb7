import { describe, expect, it } from 'vitest';
import { summarise } from '../../../src/mcp/records/summarise.ts';

const note = `# Work

- Renew the **domain**
  - a detail
  - [ ] Ask finance
- [x] Ship
- ~~Dropped~~ last week
- [Docs](docs.md) need a pass

\`\`\`
- [ ] An example
\`\`\`

## Blockers

1. [ ] Get the key

## Concluídas

- Moved house
`;

const itemsOf = (path, text = note) => summarise(path, text, 'note').openItems;
const titlesOf = (path, text = note) => itemsOf(path, text)?.map(({ title }) => title);

describe('the open items of a note', () => {
  it.each(['pending.md', 'Pendências.md', 'BACKLOG.md'])('are the unchecked list items of %s', (name) => {
    expect(titlesOf(`docs/memory/${name}`)).toEqual([
      'Renew the domain',
      'Ask finance',
      'Docs need a pass',
      'Get the key',
    ]);
  });

  it('are only the unchecked boxes in a memory bank, named by their line', () => {
    expect(itemsOf('memory-bank/progress.md', `---\na: b\n---\n${note}`)).toEqual([
      { id: 'progress:8', title: 'Ask finance', blocking: false, decisionNeeded: null },
      { id: 'progress:19', title: 'Get the key', blocking: true, decisionNeeded: null },
    ]);
  });

  it('block only when tagged so', () => {
    const items = itemsOf(
      'docs/memory/pending.md',
      '- [blocking] Key\n- Remove blocking calls\n- Sign (bloqueante)',
    );
    expect(items.map(({ blocking }) => blocking)).toEqual([true, false, true]);
  });

  it('are none for a placeholder, and unknown for a note that lists no work', () => {
    expect(titlesOf('docs/memory/pending.md', '- None.\n- [ ]')).toEqual([]);
    expect(titlesOf('docs/memory/architecture.md')).toBeUndefined();
  });
});
