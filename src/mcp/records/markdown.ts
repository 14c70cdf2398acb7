import markdownIt, { type Env, type MarkdownIt, type StateInline, type Token } from 'markdown-it';

/** A block of a document, with its inline Markdown still unparsed. Code blocks are left out. */
export type Block =
  | { kind: 'heading'; source: string; level: number }
  /** `depth` counts the lists around a paragraph; `opensItem` marks the first one of a list item. */
  | { kind: 'text'; source: string; line: number; depth: number; opensItem: boolean }
  | { kind: 'table'; header: string[]; rows: string[][] }
  | { kind: 'html'; source: string; line: number; end: number };

export interface Markdown {
  blocks: Block[];
  /** Holds the targets of reference-style links. */
  env: Env;
}

/** Four or more asterisks stand for a masked secret, which emphasis would swallow. */
function maskedRun(state: StateInline, silent: boolean): boolean {
  let end = state.pos;
  while (end < state.posMax && state.src[end] === '*') end++;
  if (end - state.pos < 4) return false;
  if (!silent) state.pending += state.src.slice(state.pos, end);
  state.pos = end;
  return true;
}

let instance: MarkdownIt | undefined;

function parser(): MarkdownIt {
  if (!instance) {
    instance = markdownIt({ html: true });
    instance.core.ruler.enableOnly(['normalize', 'block']);
    instance.inline.ruler.before('emphasis', 'masked', maskedRun);
  }
  return instance;
}

/** Keyboards and pasting leave wide or no-break spaces, or none, where Markdown needs a plain one. */
function asMeant(text: string): string {
  return text
    .replace(/^\uFEFF/, '')
    .replace(/[\u00a0\u202f\u3000]/g, ' ')
    .replace(/^(#{2,6}(?=[A-Za-z])|#{1,6}(?=[\u3041-\u9fff]))/gm, '$1 ');
}

export function parseMarkdown(text: string): Markdown {
  const env: Env = {};
  const tokens = parser().parse(asMeant(text), env);
  const blocks: Block[] = [];
  let depth = 0;
  let cells: string[] = [];
  let rows: string[][] = [];
  tokens.forEach(({ type, tag, content, map }, at) => {
    const source = tokens[at + 1]?.content ?? '';
    const line = map?.[0] ?? 0;
    if (type === 'th_open' || type === 'td_open') cells.push(source);
    else if (type === 'tr_close') {
      rows.push(cells);
      cells = [];
    } else if (type === 'table_close') {
      blocks.push({ kind: 'table', header: rows[0] ?? [], rows: rows.slice(1) });
      rows = [];
    } else if (type === 'list_item_open') depth++;
    else if (type === 'list_item_close') depth--;
    else if (type === 'heading_open') blocks.push({ kind: 'heading', source, level: Number(tag[1]) });
    else if (type === 'html_block') blocks.push({ kind: 'html', source: content, line, end: map?.[1] ?? 0 });
    else if (type === 'paragraph_open') {
      const opensItem = tokens[at - 1]?.type === 'list_item_open';
      blocks.push({ kind: 'text', source, line, depth, opensItem });
    }
  });
  return { blocks, env };
}

export function parseInline(source: string, env: Env): Token[] {
  const tokens: Token[] = [];
  parser().inline.parse(source, parser(), env, tokens);
  return tokens;
}
