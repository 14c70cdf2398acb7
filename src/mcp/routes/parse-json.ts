import type * as z from 'zod';

/** Undefined for anything but JSON of this shape: other programs also print plain text. */
export function parseJson<Value>(schema: z.ZodType<Value>, text: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
