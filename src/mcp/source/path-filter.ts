import { StewardError } from '../errors.ts';
import { compileExclusions } from '../files/exclusions.ts';
import { fold } from '../paths.ts';

const maxAlternatives = 64;

/** A glob as ripgrep's users write it. It is applied to what is visible, so it can only narrow that. */
export function pathFilter(glob: string | undefined): (path: string) => boolean {
  if (!glob) return () => true;
  const isNegated = glob.startsWith('!');
  const patterns = alternativesOf(glob.replace(/^!/, '').replace(/^\.\//, '/'));
  const matches = compileExclusions([{ patterns: patterns.map((each) => each.replace(/^[#!]/, '\\$&')) }]);
  return (path) => matches(fold(path), 'file') !== isNegated;
}

function alternativesOf(glob: string): string[] {
  const globs = [glob];
  for (let at = 0; at < globs.length; ) {
    const [, before, choices, after] = /^(.*?)\{([^{}]*,[^{}]*)\}(.*)$/.exec(globs[at] ?? '') ?? [];
    if (choices === undefined) at++;
    else globs.splice(at, 1, ...choices.split(',').map((choice) => before + choice + after));
    if (globs.length > maxAlternatives) {
      throw new StewardError('invalid_input', `A glob may have at most ${maxAlternatives} alternatives.`);
    }
  }
  return globs;
}
