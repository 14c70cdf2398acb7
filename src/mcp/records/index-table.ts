import { plainText } from './inline.ts';
import { type Block, parseMarkdown } from './markdown.ts';

const kinds = {
  memory: { id: /^M-\d{4,}$/, heading: 'Decision Memory' },
  attention: { id: /^A-\d{4,}$/, heading: 'Human Attention' },
};

function isEntryTable(block: Block): block is Extract<Block, { kind: 'table' }> {
  return block.kind === 'table' && plainText(block.header[0] ?? '').toUpperCase() === 'ID';
}

/** A row that is commented out ends a Markdown table, but the rows after it are still meant. */
function rowsOf(text: string, blocks: Block[]): string[][] | undefined {
  const later = blocks.slice(Math.max(blocks.findIndex(isEntryTable), 0));
  const comments = later
    .filter((block) => block.kind === 'html')
    .filter(({ source }) => /^\s*<!--/.test(source));
  if (comments.length === 0) return blocks.find(isEntryTable)?.rows;
  const lines: Array<string | null> = text.split(/\r\n?|\n/);
  for (const { line, end } of comments) lines.fill(null, line, end);
  return parseMarkdown(lines.filter((line) => line !== null).join('\n')).blocks.find(isEntryTable)?.rows;
}

/** The IDs that an index lists, and so shares. Null if it does not identify itself or its table is broken. */
export function indexedEntries(
  text: string,
  kind: 'memory' | 'attention',
  style: 'marked' | 'headed',
): string[] | null {
  const { blocks } = parseMarkdown(text);
  const identifiesItself = blocks.some((block) =>
    style === 'marked'
      ? block.kind === 'html' && block.source.trim() === `<!-- oppen-project-steward:${kind}-index -->`
      : block.kind === 'heading' && block.level === 1 && block.source === kinds[kind].heading,
  );
  if (!identifiesItself) return null;
  const rows = rowsOf(text, blocks);
  if (!rows) return /\b[MA]-\d{4}/.test(text) ? null : [];
  const ids = new Set<string>();
  for (const cells of rows) {
    const id = plainText(cells[0] ?? '');
    const hasPath =
      style === 'marked' ||
      cells
        .at(-1)
        ?.split(/[\s`()<>[\]]/)
        .includes(`entries/${id}.md`);
    if (kinds[kind].id.test(id) && hasPath) ids.add(id);
  }
  return [...ids];
}
