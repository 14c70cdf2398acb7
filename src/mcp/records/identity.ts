import { posix } from 'node:path';
import { foldWords } from './vocabulary.ts';

const frontPage = /^(readme|index|_index|indice)(\.[a-z_-]{2,7})?$/i;
/** `0007-`, `adr007-`, `ODH-ADR-Ops-0007-` and `SEC-07-`, but not `oauth2-` or `http-2-`. */
const numbered =
  /^(?:((?:[A-Za-z]+-)?(?:ADR|adr|Adr)(?:-[A-Za-z]+){0,2}(?=-0)|[Aa][Dd][Rr]|[A-Z]+(?=-\d\d)|[a-z]+(?=-0))[-_ ]?)?(\d{1,6})(?!\d|[a-z]{2})/;
const dated = /^(\d{4}-?\d\d-?\d\d)/;
const templateWord = /^(templates?|modelo|模板|模版|テンプレート|雛形)$/;
const templateFiller =
  /^(0*|n+|x+|m?adrs?|decisions?|record|de|bare|minimal|short|long|full|en|zh|cn|ja|pt|br)$/;

export function stemOf(path: string): string {
  return posix.basename(path).replace(/\.md$/i, '').normalize();
}

/** The file's name, or the folder's for a record kept as `0007-queue/README.md`. */
export function nameOf(path: string): string {
  const stem = stemOf(path);
  const folder = posix.basename(posix.dirname(path));
  return frontPage.test(stem) && /^([a-z]+-)?\d{2,}[-_]\D/i.test(folder) ? folder.normalize() : stem;
}

export function isNumbered(path: string): boolean {
  return numbered.test(nameOf(path)) || dated.test(nameOf(path));
}

/** From the name, because headings are copied from other records with their number. */
export function recordId(path: string): string {
  const name = nameOf(path);
  const [, prefix = 'ADR', number] = (dated.test(name) ? null : numbered.exec(name)) ?? [];
  return number ? `${prefix.toUpperCase()}-${number}` : name;
}

/** Equal for `ADR-7`, `ADR-0007` and `ODH-ADR-0007`. */
export function idKey(id: string): string {
  return foldWords(id)
    .replace(/^(?:[a-z]+-)?adr-/, '')
    .replace(/\b0+(?=\d+$)/, '');
}

export function isTemplateOrIndex(path: string): boolean {
  const name = foldWords(nameOf(path));
  const words = (/^\D*0+(?!\d)/.test(name) ? name.replace(/^\D*0+/, '') : name)
    .split(/[-_. ]+/)
    .filter((word) => !templateFiller.test(word));
  return (
    frontPage.test(name) ||
    /^(adr[-_])?(n{3,}|x{3,}|yyyy)/.test(name) ||
    /(^|\/)[_.]?templates?\//i.test(path) ||
    (words.length === 1 && /^(index|readme|toc)$/.test(words[0] ?? '')) ||
    (words.length === 1 && templateWord.test(words[0] ?? ''))
  );
}

/** Drops the number that opens a heading: `12. `, `ADR-0012: ` or `Decision Memory M-0012: `. */
export function withoutNumber(title: string): string {
  const number =
    /^(?:(?:Decision Memory|Human Attention) [MA]-\d+\s*[:：]?|\[?ADR[-_ #]{0,2}\d+\]?\s*[-–—:：.]?|(?:[^-]{1,40} - )?[A-Z]+-ADR-[\w-]*\d\s*[-–—:]|[A-Z]{1,10}-\d+\s*[-–—:：]|\d{1,5}(?:[.:：](?!\d)| [-–—] )|0\d{2,}[-\s]|ADR\s*[:：])\s*/i;
  return title.replace(number, '') || title;
}
