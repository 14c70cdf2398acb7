import type * as z from 'zod';
import type { Scope } from '../access/scopes.ts';
import type { Registration } from '../projects/registration.ts';
import type { Call } from './call.ts';

interface Declaration<Input extends z.ZodObject, Output extends z.ZodObject> {
  name: string;
  title: string;
  /** Tells a model when to use the tool. */
  description: string;
  /** The caller must hold it, and the settings must enable it for the project. */
  scope: Scope;
  /** What the tool changes. Without it, the tool only reads. */
  writes?: { destructive: boolean; openWorld?: boolean };
  /** Narrows when the tool is listed, beyond its scope being enabled. */
  listedFor?(registration: Registration): boolean;
  input: Input;
  output: Output;
  run(input: z.output<Input>, call: Call): z.input<Output> | Promise<z.input<Output>>;
}

export type Tool = Declaration<z.ZodObject, z.ZodObject>;

/** Ties a handler's types to its schemas. */
export function defineTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  tool: Declaration<Input, Output>,
): Tool {
  return tool;
}
