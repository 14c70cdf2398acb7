// Edits of a project's `exclude` list. Its order matters, since the last pattern that matches decides.

/** The patterns go last, where no earlier `!` can take them back. */
export function excluding(list: readonly string[], patterns: readonly string[]): string[] {
  return [...list.filter((other) => !patterns.includes(other)), ...patterns];
}

/** The patterns that this one overrules, which is what `reinstating` needs to undo its removal. */
export function overruledBy(list: readonly string[], pattern: string): string[] {
  return list.filter((other) => list.lastIndexOf(other) < list.lastIndexOf(pattern));
}

/** Puts a pattern back in its place. Going last, a `!` would uncover what the patterns after it hid. */
export function reinstating(
  list: readonly string[],
  pattern: string,
  overruled: readonly string[],
): string[] {
  const others = list.filter((other, at) => other !== pattern && at === list.lastIndexOf(other));
  const next = others.findIndex((other) => !overruled.includes(other));
  return others.toSpliced(next === -1 ? others.length : next, 0, pattern);
}
