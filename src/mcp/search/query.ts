import { lazy } from '../lazy.ts';
import { fillerWords } from './filler.ts';
import { pairsOf, phraseOf, unspacedLetters } from './tokens.ts';

export interface Query {
  /** The words and phrases that a full match holds. Empty if the text has no letter or digit. */
  terms: string[];
  /** What a partial match may hold any of. */
  fragments: string[];
}

const quoted = /"([^"]*)"|“([^”]*)”|「([^」]*)」/g;
const unspaced = `[${unspacedLetters}]`;
const letters = `(?:(?!${unspaced})[\\p{L}\\p{N}\\p{M}])+`;
// An identifier such as M-0003, price_cache or v1.2 stays one term, and is matched as a phrase.
const wordOrRun = lazy(() => new RegExp(`(${unspaced}+)|${letters}(?:[-_.]+${letters})*`, 'gu'));
const segmenter = lazy(() => new Intl.Segmenter('zh', { granularity: 'word' }));

export function parseQuery(input: string): Query {
  const text = input.normalize('NFKC').toLowerCase();
  const phrases = [...text.matchAll(quoted)]
    .map(([phrase]) => phrase.slice(1, -1))
    .filter((phrase) => /[\p{L}\p{N}]/u.test(phrase));
  const pieces = [...text.replace(quoted, ' ').matchAll(wordOrRun())];
  const acronyms = acronymsIn(input);
  const isTelling = (word: string): boolean => !fillerWords.has(word) || acronyms.includes(word);
  const telling = pieces.flatMap(([word, run]) => (run ? wordsOfRun(run) : [word].filter(isTelling)));
  // A query of nothing but filler is a search for those very words.
  const words = telling.length + phrases.length > 0 ? telling : pieces.map(([word]) => word);
  const pairs = words.flatMap((word) =>
    new RegExp(`^${unspaced}{3}`, 'u').test(word) ? pairsOf(word).slice(0, -1) : [],
  );
  return {
    terms: [...new Set([...phrases, ...words])],
    fragments: [...new Set([...phrases, ...words, ...pairs])],
  };
}

export function matchingAll({ terms }: Query): string {
  return terms.map(inAnyForm).join(' AND ');
}

export function matchingAny({ fragments }: Query): string {
  return fragments.map(inAnyForm).join(' OR ');
}

function inAnyForm(term: string): string {
  const forms = formsOf(term).map(phraseOf);
  return `(${forms.join(' OR ')})`;
}

function formsOf(term: string): string[] {
  // People leave out the zeros of ADR-0007.
  const [, prefix, number] = /^(adr|m|a)-0*(\d{1,5})$/.exec(term) ?? [];
  if (number)
    return [
      ...new Set([term, ...[1, 2, 3, 4, 5].map((width) => `${prefix}-${number.padStart(width, '0')}`)]),
    ];
  // FTS5's stemmer takes the last letter of "status" or "alias" for a plural, and so misses "statuses".
  const singular = /^([a-z]*(?:tus|rus|sus|pus|bus|nus|ias|vas))(?:es)?$/.exec(term)?.[1];
  return singular ? [singular, `${singular}es`] : [term];
}

/** In capitals among other words, filler is a name: the US region, a CAN bus, the OS. */
function acronymsIn(input: string): string[] {
  const words = /\p{Ll}|\p{Lo}/u.test(input) ? (input.match(/\b(?!AND\b|OR\b|NOT\b)[A-Z]{2,}\b/g) ?? []) : [];
  return words.map((word) => word.toLowerCase());
}

/** The dictionary cuts a word that it does not know into single characters, which are joined again. */
function wordsOfRun(run: string): string[] {
  if (run.length <= 2) return fillerWords.has(run) ? [] : [run];
  const words: string[] = [];
  let joinable = false;
  for (const { segment } of segmenter().segment(run)) {
    const isFiller = fillerWords.has(segment);
    const isSingle = !isFiller && segment.length === 1;
    if (!isFiller) words.push(isSingle && joinable ? words.pop() + segment : segment);
    joinable = isSingle;
  }
  return words;
}
