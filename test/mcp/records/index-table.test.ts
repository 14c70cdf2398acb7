import { describe, expect, it } from 'vitest';
import { indexedEntries } from '../../../src/mcp/records/index-table.ts';

const marker = '<!-- oppen-project-steward:memory-index -->';
const table = '| ID | Title |\n| --- | --- |\n| M-0001 | Mentions M-0009 |\n| M-10002 | Second |\n';
const index = `# Decision Memory\n\n${marker}\n\n${table}`;
const both = ['M-0001', 'M-10002'];
const marked = (text) => indexedEntries(text, 'memory', 'marked');

describe('an index with a marker', () => {
  it.each([
    ['clean', index],
    ['compact', index.replaceAll(/ ?\| ?/g, '|')],
    ['re-aligned', index.replaceAll('| ', '|    ').replace('---', ':--:')],
    ['without outer pipes', index.replaceAll(/^\| | \|$/gm, '')],
    ['with CRLF and a BOM', `\uFEFF${index.replaceAll('\n', '\r\n')}`],
    ['with trailing spaces', index.replaceAll('\n', '  \n')],
    ['without blank lines', index.replaceAll('\n\n', '\n')],
    ['with a linked ID', index.replace('M-0001', '[M-0001](entries/M-0001.md)')],
  ])('lists the same entries when %s', (_, text) => {
    expect(marked(text)).toEqual(both);
  });

  it.each([
    ['a code block', `${marker}\n\n\`\`\`\n${table.replace('M-0001', 'M-0007')}\`\`\`\n\n${table}`],
    ['a comment', `${marker}\n<!--\n\n${table.replace('M-0001', 'M-0007')}\n-->\n${table}`],
    ['a comment between rows', index.replace('| M-10002', '<!-- | M-0007 | Hidden | -->\n| M-10002')],
    ['a later table', `${index}\n## Private\n\n${table.replace('M-0001', 'M-0007')}`],
    ['struck-out text', `${index}| ~~M-0007~~ | Withdrawn |\n`],
    ['another kind or shape', `${index}| A-0007 | x |\n| M-007 | x |\n| M-0007/../x | x |\n`],
  ])('does not count a row in %s', (_, text) => {
    expect(marked(text)).toEqual(both);
  });

  it('is no index without its own marker on a line of its own', () => {
    expect(marked(index.replace(marker, ''))).toBeNull();
    expect(marked(index.replace(marker, `\`\`\`\n${marker}\n\`\`\``))).toBeNull();
    expect(marked(index.replace(marker, `See ${marker}`))).toBeNull();
    expect(indexedEntries(index, 'attention', 'marked')).toBeNull();
  });

  it('tells an empty index from a broken table', () => {
    expect(marked(`${marker}\n\n| ID | Title |\n| - | - |\n`)).toEqual([]);
    expect(marked(`${marker}\n\nNothing yet.\n`)).toEqual([]);
    expect(marked(index.replace('| --- | --- |\n', ''))).toBeNull();
  });

  it('reads 10,000 rows', () => {
    const rows = Array.from({ length: 10_000 }, (_, n) => `| M-${20_000 + n} | Title |\n`);
    expect(marked(index + rows.join(''))).toHaveLength(10_002);
  });
});

describe('an index with a heading', () => {
  const headed = [
    '# Human Attention\n\n| ID | Title | Path |\n|-|-|-|',
    '| A-0001 | a \\| b | entries/A-0001.md |',
    '| A-0002 | Linked | [open](entries/A-0002.md) |',
    '| A-0003 | Elsewhere | old/entries/A-0003.md |',
    '| A-0004 | entries/A-0004.md | entries/A-0001.md |',
  ].join('\n');

  it('lists the rows whose last cell is their own path', () => {
    expect(indexedEntries(headed, 'attention', 'headed')).toEqual(['A-0001', 'A-0002']);
  });

  it('is no index under another heading', () => {
    expect(indexedEntries(headed, 'memory', 'headed')).toBeNull();
    expect(indexedEntries(`#${headed}`, 'attention', 'headed')).toBeNull();
  });
});
