import type * as z from 'zod';
import { StewardError } from '../../mcp/errors.ts';
import type { Host } from '../host.ts';

export interface Call<Input extends z.ZodType = z.ZodType, Output = unknown> {
  input: Input;
  run(input: unknown, host: Host): Promise<Output>;
}

/** Something that the window may ask. The handler sees only input that fits the schema. */
export function defineCall<Input extends z.ZodType, Output>(
  input: Input,
  handle: (input: z.output<Input>, host: Host) => Output | Promise<Output>,
): Call<Input, Output> {
  return {
    input,
    async run(raw, host) {
      const parsed = input.safeParse(raw);
      if (parsed.success) return handle(parsed.data, host);
      const causes = parsed.error.issues.map(({ path, message }) => [...path, message].join(': '));
      throw new StewardError('invalid_input', causes.join('; '));
    },
  };
}
