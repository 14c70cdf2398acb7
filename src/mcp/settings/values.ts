import * as z from 'zod';

// Each of these takes the JSON value of the settings file and the text of an environment variable.

export const flag = z.union([z.boolean(), z.stringbool()]);

export function wholeNumber(least: number, most: number): z.ZodType<number> {
  const fromText = (value: unknown): unknown => (typeof value === 'string' ? Number(value) : value);
  return z.preprocess(fromText, z.int().min(least).max(most));
}

export function jsonList<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  const fromText = (value: unknown): unknown => {
    try {
      return typeof value === 'string' ? JSON.parse(value) : value;
    } catch {
      return value;
    }
  };
  return z.preprocess(fromText, z.array(item));
}

/** People paste the address that they gave the client, so `/mcp` and a last slash are dropped. */
export const publicOrigin = z
  .string()
  .trim()
  .refine((text) => /^https:\/\/[^/?#@\\\s*]+(\/mcp)?\/?$/i.test(text) && URL.canParse(text))
  .transform((text) => new URL(text).origin);

export const redirectUri = z.string().refine((text) => URL.canParse(text) && !/[*#]/.test(text));
