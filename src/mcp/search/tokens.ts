// Han, kana and Hangul. The ranges are spelt out so that every runtime splits text alike.
export const unspacedLetters =
  '\\u3005-\\u3007\\u3041-\\u3096\\u30a1-\\u30fa\\u30fc\\u3400-\\u4dbf\\u4e00-\\u9fff\\uac00-\\ud7a3\\u{20000}-\\u{323af}';

// The Porter stemmer gives "deploy" and "deployment" different stems.
const mentAfterY = /yments?\b/gi;
const unspacedRun = new RegExp(`[${unspacedLetters}]+`, 'gu');

/**
 * Text as FTS5 indexes it. Its tokenizer takes a Chinese or Japanese sentence for one word, so each run
 * becomes its overlapping pairs and then its last character: every character starts exactly one token.
 * Case, accents and English endings are left to FTS5.
 */
export function indexable(text: string): string {
  return text
    .normalize('NFKC')
    .replace(mentAfterY, 'y')
    .replace(unspacedRun, (run) => ` ${pairsOf(run).join(' ')} `);
}

/** The FTS5 phrase that finds this text. Nothing in it is query syntax. */
export function phraseOf(text: string): string {
  const tokens = indexable(text)
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .trim()
    .split(' ');
  const last = tokens.at(-1) ?? '';
  if (last.search(unspacedRun) !== 0) return `"${tokens.join(' ')}"`;
  // In a document the run may go on, so the lone last character is covered by its pair, or is a prefix.
  const before = [...(tokens.at(-2) ?? '')];
  return before.length === 2 && before[1] === last
    ? `"${tokens.slice(0, -1).join(' ')}"`
    : `"${tokens.join(' ')}"*`;
}

export function pairsOf(run: string): string[] {
  const letters = [...run];
  return letters.map((letter, at) => letter + (letters[at + 1] ?? ''));
}
