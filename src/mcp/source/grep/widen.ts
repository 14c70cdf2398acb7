// Ripgrep finds candidates in the real files, and hits are then found in their masked text. If a file
// could match when masked and yet be no candidate, `key=(\*|sk-a)` would tell how the key begins.

const parts = {
  kept: /\\[wdstnrfva]|\\[^\w*<>]|\(\?P?<[^>]*>|\[(?:\w-\w|\w|\\[wds.-]|[ .$/'"])+-?\]/,
  boundary: /\\b\{[a-z-]+\}|\\[bB<>]/,
  matchesAsterisk:
    /\.|\\[WDS*]|\\[pPxuU]\{[^}]*\}|\\[pP]\w|\\x\w{2}|\\u\w{4}|\\U\w{8}|\[\^?(?:\\.|\[:\^?\w+:\]|[^[\]\\])+\]/,
  // Nested classes, flags other than `i`, and the `\A` and `\z` that make ripgrep cut lines differently.
  unknown: /[[\\]|\(\?(?!i?[:)])/,
};

const part = new RegExp(
  Object.entries(parts)
    .map(([name, { source }]) => `(?<${name}>${source})`)
    .join('|'),
  'g',
);

/** A pattern that matches a real line whenever `source` matches it masked. The empty one matches all. */
export function widen(source: string): string {
  let widened = '';
  let done = 0;
  for (const { 0: text, index, groups = {} } of source.matchAll(part)) {
    if (groups.unknown) return '';
    const wider = groups.boundary ? '(?:)' : `(?:${text}|(?-u:.))`;
    widened += source.slice(done, index) + (groups.kept ? text : wider);
    done = index + text.length;
  }
  return widened + source.slice(done);
}

export function literal(text: string): string {
  return text.replace(/[\\.+*?()|[\]{}^$]/g, '\\$&');
}
