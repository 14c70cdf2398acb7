import { fold } from '../paths.ts';

/**
 * Matches a whole path, where `*` crosses folders and `?` is one character. It goes back only to the
 * last star, so no pattern can take long, as one turned into a regular expression could.
 */
export function globMatcher(glob: string): (path: string) => boolean {
  const pattern = fold(glob).replaceAll('**/', '*');
  return (path) => {
    const text = fold(path);
    let [at, step, starStep, starAt] = [0, 0, -1, 0];
    while (at < text.length) {
      if (pattern[step] === '*') [starStep, starAt] = [++step, at];
      else if (pattern[step] === '?' || pattern[step] === text[at]) [step, at] = [step + 1, at + 1];
      else if (starStep >= 0) [step, at] = [starStep, ++starAt];
      else return false;
    }
    return /^\**$/.test(pattern.slice(step));
  };
}
