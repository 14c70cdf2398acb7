import * as z from 'zod';
import { StewardError } from '../errors.ts';
import { maxPathLength } from '../files/project-path.ts';

export const projectRef = z
  .string()
  .min(1)
  .max(maxPathLength)
  .describe("A project's ID, unique name or root.");
export const anyProjectRef = projectRef
  .describe("A project's ID, unique name or root. Leave out for all projects.")
  .optional();
export const pathArgument = z.string().max(maxPathLength);
export const queryArgument = z.string().trim().min(1).max(500);
export const offsetArgument = z
  .int()
  .min(0)
  .default(0)
  .describe('Where to start: next_offset of the previous answer.');

export function pageArguments(
  usual: number,
  most: number,
): { offset: typeof offsetArgument; limit: z.ZodDefault<z.ZodInt> } {
  return {
    offset: offsetArgument,
    limit: z.int().min(1).max(most).default(usual).describe('How many to return.'),
  };
}

export function byteRangeArguments(
  usual: number,
  most: number,
): { offset: typeof offsetArgument; length: z.ZodDefault<z.ZodInt> } {
  return {
    offset: offsetArgument,
    length: z.int().min(1).max(most).default(usual).describe('How many bytes to return.'),
  };
}

/** First in every list's result, because clients cut a long one from the end. */
export const pagingFields = { total: z.number(), next_offset: z.number().nullable() };

export function parseArguments<Schema extends z.ZodObject>(
  schema: Schema,
  given: Record<string, unknown>,
): z.output<Schema> {
  const known = Object.keys(schema.shape);
  // Passing over a misspelt project_id would answer for every project.
  const unknown = Object.keys(given).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const takes = known.join(', ') || 'no arguments';
    throw new StewardError(
      'invalid_input',
      `There is no argument ${JSON.stringify(unknown.slice(0, 60))}; this tool takes ${takes}.`,
    );
  }
  // Models in strict mode send null for what they leave out.
  const result = schema.safeParse(
    Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null)),
  );
  if (result.success) return result.data;
  const causes = result.error.issues.slice(0, 3).map(({ path, message }) => `${path.join('.')} (${message})`);
  throw new StewardError('invalid_input', `Correct these arguments and call again: ${causes.join('; ')}.`);
}
