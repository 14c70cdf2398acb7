import { StewardError } from '../errors.ts';
import { maskText } from '../files/masking.ts';

export const maxLengths = { topic: 80, description: 400 };

/** A topic or description as it is stored: one trimmed line, whose characters are counted as people do. */
export function lineOf(field: keyof typeof maxLengths, given: string): string {
  const line = given.trim().replaceAll('\t', ' ');
  const most = maxLengths[field];
  if (line === '' || line.length > most * 2 || [...line].length > most)
    throw new StewardError('invalid_input', `The ${field} must have 1 to ${most} characters.`);
  if (/[\p{Cc}\p{Cs}\u2028\u2029]/u.test(line))
    throw new StewardError('invalid_input', `The ${field} must be one line, without control characters.`);
  return line;
}

/** A client that sends back the description that it was shown must not replace a credential with stars. */
export function descriptionAfter(current: string, given: string | undefined): string {
  const line = given === undefined ? current : lineOf('description', given);
  return line === maskText(current) ? current : line;
}
