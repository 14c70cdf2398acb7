import { plainText } from './inline.ts';
import type { Block } from './markdown.ts';
import { foldWords, givesReason, type Label, labels } from './vocabulary.ts';

/** The Markdown that a record gives under each label, in order. */
export type Fields = Map<Label, string[]>;

function lookUp(words: string): Label | undefined {
  const name = words.replace(/[^\p{L}]+/gu, ' ').trim();
  return labels.get(name) ?? (givesReason.test(name) ? 'why' : undefined);
}

/** Numbering, emoji and emphasis do not matter, nor does a translation such as `状态 (Status)`. */
export function labelOf(source: string): Label | undefined {
  if (source.length > 80) return undefined;
  const words = foldWords(source);
  const bare = words.replace(/^[一二三四五六七八九十]+[、.]|:[a-z_]+:|\{#.*\}|<.*?>/g, '');
  return labels.get(words) ?? lookUp(bare) ?? lookUp(bare.split(/[(/]/, 1)[0] ?? '');
}

/** Reads `Status: Accepted`, `**Status:** Accepted` and `**Status** Accepted`. */
function labelled(line: string): [Label, string] | undefined {
  const [, name, value = ''] =
    /^([^:：]{1,60})[:：](?:[*_]{1,2}(?=\s|$))?(.*)/.exec(line) ??
    /^\*\*([^*]{1,40})\*\*(.*)/.exec(line) ??
    [];
  const label = name ? labelOf(name) : undefined;
  const unbalanced = value.split('**').length === 2;
  return label && [label, (unbalanced ? value.replace('**', '') : value).trim()];
}

function add(fields: Fields, label: Label | undefined, value: string): void {
  if (!label || !value) return;
  const values = fields.get(label);
  if (values) values.push(value);
  else fields.set(label, [value]);
}

function addTable(fields: Fields, header: string[], rows: string[][]): void {
  const columns = header.map(labelOf);
  const hasLabelsOnTop = header.length > 2 || columns.every(Boolean);
  if (!hasLabelsOnTop) {
    for (const [name = '', value = ''] of [header, ...rows]) add(fields, labelOf(name), value);
  } else if (rows.length === 1) {
    for (const [column, label] of columns.entries()) add(fields, label, rows[0]?.[column] ?? '');
  }
}

/** Reads badges such as `img.shields.io/badge/status-accepted-green`, where `--` is a dash and `_` a space. */
function addBadges(fields: Fields, source: string): void {
  for (const [, name = '', value = ''] of source.matchAll(
    /shields\.io\/badge\/(\w+)-((?:--|[^-\s)]){1,100})/g,
  )) {
    add(fields, labelOf(name), value.replaceAll('--', '-').replace(/_|%20/g, ' '));
  }
}

/** Adds the labelled lines of a paragraph. Returns the label that still waits for its value. */
function addLines(fields: Fields, source: string, section?: Label): Label | undefined {
  let waiting: Label | undefined;
  let loose = '';
  if (section === 'header') addBadges(fields, source);
  for (const line of source.split(/\n|<br ?\/?>|\s[|·｜]\s(?=[^:：|]{1,20}[:：])/)) {
    const [label, value] = labelled(line.trim()) ?? [];
    // "Decided: 2024-05-01" under Status is a status as well as a date.
    const isStatusToo = label === 'date' && /^\W*decided/i.test(line);
    if (label) add(fields, label, value ?? '');
    else if (waiting) add(fields, waiting, line);
    if ((!label && !waiting) || isStatusToo) loose += `${line}\n`;
    waiting = label && !value ? label : undefined;
  }
  add(fields, section, loose.trim());
  return waiting;
}

export function frontMatterFields(entries: Array<[string, string[]]>): Fields {
  const fields: Fields = new Map();
  for (const [key, values] of entries) for (const value of values) add(fields, labelOf(key), value);
  return fields;
}

interface Section {
  level: number;
  label: Label | undefined;
}

const holdsLabels = new Set<Label | undefined>(['header', 'title', 'status', 'date']);

/** Only the record's own sections count: a "Status" below "Example" describes something else. */
function sectionLabel(label: Label | undefined, parent: Section | undefined): Label | undefined {
  if (!parent || holdsLabels.has(parent.label) || (parent.level === 1 && !parent.label)) return label;
  if (label === 'aside' || (parent.label === 'decision' && label === 'why')) return label;
  return parent.label === 'decision' || parent.label === 'why' || parent.label === 'context'
    ? parent.label
    : undefined;
}

/** Reads a section per field, and the labelled lines and tables at the head of a record. */
export function bodyFields(blocks: Block[]): Fields {
  const fields: Fields = new Map();
  let open: Section[] = [];
  let waiting: Label | undefined;
  let isFirstHeading = true;
  for (const block of blocks) {
    const section = open.at(-1);
    const atHead = !section || holdsLabels.has(section.label);
    if (block.kind === 'heading') {
      const [label = labelOf(block.source), value = ''] = labelled(block.source) ?? [];
      const isTitle = isFirstHeading && (!label || (block.level === 1 && (value || label === 'decision')));
      isFirstHeading = false;
      waiting = undefined;
      if (isTitle) {
        add(fields, 'title', label === 'title' ? value : block.source);
        continue;
      }
      open = open.filter(({ level }) => level < block.level);
      const own = sectionLabel(label, open.at(-1));
      open.push({ level: block.level, label: own });
      if (own === label) add(fields, own, value);
    } else if (block.kind === 'table' && atHead) {
      addTable(fields, block.header, block.rows);
      if (
        section?.label === 'status' &&
        labelOf(block.header[0] ?? '') !== 'status' &&
        !fields.has('status')
      ) {
        for (const row of block.rows) add(fields, 'status', row.join(' '));
      }
    } else if (block.kind === 'text') {
      if (!atHead) add(fields, section.label, block.source);
      else waiting = addLines(fields, block.source, waiting ?? section?.label ?? 'header');
    }
  }
  return fields;
}

export function textOf(fields: Fields, label: Label): string {
  return plainText(fields.get(label)?.[0] ?? '');
}
