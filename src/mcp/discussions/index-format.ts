import { idOf, parseName } from './names.ts';

/** What the index says of a document that its file cannot. */
export interface Label {
  topic: string;
  description: string;
}

export interface Row extends Label {
  name: string;
  number: number;
  /** The row as it stands in the index. */
  line: string;
}

export interface DiscussionIndex {
  /** The highest number ever given out. */
  mark: number;
  /** By file name, in NFC. */
  rows: ReadonlyMap<string, Row>;
  /** Whatever else the owner has written there. */
  remarks: readonly string[];
}

export const emptyIndex: DiscussionIndex = { mark: 0, rows: new Map(), remarks: [] };

const heading = '# Discussion';
const marker = /^\s*<!--\s*oppen-mcp:discussion-high-water:(\d{6})\s*-->$/;
const row =
  /^\s*[-*+]\s+\[D-\d{6}\s·\s([^\]]*)\]\(((?:[^()]|\([^()]*\))+)\)\s—\s(.*?)(?:\s·\s\d{4}-\d\d-\d\dT[\d:.+Z-]+)?$/s;
const mergeMarker = /^(<{7}|={7}|>{7}|\|{7})( |$)/;
// An underscore inside a word is no emphasis, and is easier to read as it is.
const markup = /[&<>"'[\]\\`*~$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])/g;
const entities: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#x27;',
};
const characters = new Map(Object.entries(entities).map(([character, entity]) => [entity, character]));

/** Null for a text without the high-water marker, which is someone's own. */
export function parseIndex(text: string): DiscussionIndex | null {
  let mark: number | undefined;
  const rows = new Map<string, Row>();
  const remarks: string[] = [];
  for (const line of text.split(/\r\n?|\n/).map((each) => each.trimEnd())) {
    const found = parseRow(line);
    const digits = found ? undefined : marker.exec(line)?.[1];
    if (found) rows.set(found.name, found);
    // A merge leaves two markers, and both sides' numbers have been given out.
    else if (digits) mark = Math.max(mark ?? 0, Number(digits));
    // A blank line counts only where it ends one of the owner's paragraphs.
    else if ((line || remarks.at(-1)) && line !== heading && !mergeMarker.test(line)) remarks.push(line);
  }
  return mark === undefined ? null : { mark, rows, remarks };
}

export function renderIndex({ mark, rows, remarks }: DiscussionIndex): string {
  const blocks = [
    heading,
    `<!-- oppen-mcp:discussion-high-water:${idOf(mark).slice(2)} -->`,
    remarks.join('\n').trimEnd(),
    [...rows.values()].map(({ line }) => line).join('\n'),
  ];
  return `${blocks.filter((block) => block !== '').join('\n\n')}\n`;
}

export function rowFor(name: string, number: number, { topic, description }: Label, updated: Date): Row {
  const link = encodeURIComponent(name).replace(/[!'()*]/g, (each) => `%${each.charCodeAt(0).toString(16)}`);
  const line = `- [${idOf(number)} · ${escaped(topic)}](${link}) — ${escaped(description)} · ${timestampOf(updated)}`;
  return { name: name.normalize(), number, topic, description, line };
}

export function timestampOf(time: Date): string {
  return time.toISOString().replace(/\.\d+Z$/, '+00:00');
}

function parseRow(line: string): Row | null {
  const [, topic = '', link = '', description = ''] = row.exec(line) ?? [];
  const name = percentDecoded(link).normalize();
  const number = parseName(name)?.number;
  if (number === undefined) return null;
  return { name, number, topic: unescaped(topic), description: unescaped(description), line };
}

function percentDecoded(link: string): string {
  try {
    return decodeURIComponent(link);
  } catch {
    return link;
  }
}

function escaped(text: string): string {
  return text
    .replace(markup, (character) => entities[character] ?? `&#${character.charCodeAt(0)};`)
    .replace(/[\r\n]/g, ' ');
}

function unescaped(text: string): string {
  return text.replace(
    /&(?:#(\d{1,5}|x[\da-f]{1,4})|[a-z]{2,4});/gi,
    (entity, code?: string) =>
      (code ? String.fromCharCode(Number(`0${code}`)) : characters.get(entity)) ?? entity,
  );
}
