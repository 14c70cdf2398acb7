import type { Env } from 'markdown-it';
import { bodyFields, type Fields, frontMatterFields } from './fields.ts';
import { splitFrontMatter } from './front-matter.ts';
import { type Block, parseMarkdown } from './markdown.ts';

export interface Document {
  /** Front matter wins over the body. */
  fields: Fields;
  /** The title of the front matter, which is plain text and not Markdown. */
  statedTitle: string | undefined;
  blocks: Block[];
  env: Env;
  /** Only its start was read. */
  isCut: boolean;
}

/** Parsing can take a thousand times a text's size in memory, and a record says what it is at its start. */
const longestParsed = 256 * 1024;

/** The body is left unparsed when `suffices` is content with the front matter. */
export function readDocument(text: string, suffices?: (fields: Fields) => boolean): Document {
  const isCut = text.length > longestParsed;
  const { entries, body } = splitFrontMatter(text.slice(0, longestParsed));
  const stated = frontMatterFields(entries);
  const statedTitle = stated.get('title')?.[0]?.replace(/\s+/g, ' ').trim().normalize();
  if (suffices?.(stated)) return { fields: stated, statedTitle, blocks: [], env: {}, isCut };
  const { blocks, env } = parseMarkdown(body);
  return { fields: new Map([...bodyFields(blocks), ...stated]), statedTitle, blocks, env, isCut };
}
