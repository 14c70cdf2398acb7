import { FAILSAFE_SCHEMA, load } from 'js-yaml';

export interface FrontMatter {
  /** Each top-level key with its value, or with the items of its list. */
  entries: Array<[string, string[]]>;
  /** The rest of the document, on its original lines. */
  body: string;
}

const fenced = /^\s{0,9}---[ \t]*\n([\s\S]{0,20000}?\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)/;

function strings(value: unknown): string[] {
  return (Array.isArray(value) ? value : [value]).filter((item) => typeof item === 'string');
}

function entriesOf(yaml: string): FrontMatter['entries'] {
  try {
    const data = load(yaml, { schema: FAILSAFE_SCHEMA });
    if (typeof data !== 'object' || !data || Array.isArray(data)) return [];
    return Object.entries(data).map(([key, value]) => [key, strings(value)]);
  } catch {
    // One bad value (an unquoted colon, a masked secret read as an alias) must not cost the others.
    const parts = yaml.split(/\n(?=[\p{L}_])/u);
    if (parts.length > 1) return parts.flatMap(entriesOf);
    const [, key, value] = /^([\p{L}_][^:\n]*):(.*)/u.exec(yaml) ?? [];
    return key && value ? [[key, [value.trim()]]] : [];
  }
}

export function splitFrontMatter(document: string): FrontMatter {
  const text = document.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const [whole, yaml] = fenced.exec(text) ?? [];
  const entries = yaml ? entriesOf(yaml.replaceAll('\u00a0', ' ')) : [];
  // Without any key, the dashes were rules around ordinary text.
  if (!whole || entries.length === 0) return { entries, body: text };
  return { entries, body: whole.replace(/[^\n]+/g, '') + text.slice(whole.length) };
}
