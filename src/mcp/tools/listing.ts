import type { Tool as ProtocolTool } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { withPrerequisites } from '../access/scopes.ts';
import type { Tool } from './tool.ts';

type SecurityScheme = { type: 'noauth' } | { type: 'oauth2'; scopes: string[] };
export type ListedTool = ProtocolTool & { securitySchemes: SecurityScheme[] };
type Schemas = Pick<ProtocolTool, 'inputSchema' | 'outputSchema'>;

const schemas = new WeakMap<Tool, Schemas>();

/** A tool as `tools/list` shows it. ChatGPT reads the security schemes in either place. */
export function listed(tool: Tool, signsIn: boolean): ListedTool {
  const { name, title, description, scope, writes } = tool;
  const securitySchemes: SecurityScheme[] = [
    signsIn ? { type: 'oauth2', scopes: withPrerequisites(scope) } : { type: 'noauth' },
  ];
  return {
    name,
    title,
    description,
    ...schemasOf(tool),
    annotations: {
      readOnlyHint: !writes,
      destructiveHint: writes?.destructive ?? false,
      openWorldHint: writes?.openWorld ?? false,
    },
    securitySchemes,
    _meta: { securitySchemes },
  };
}

function schemasOf(tool: Tool): Schemas {
  const known = schemas.get(tool) ?? {
    inputSchema: { ...jsonSchemaOf(tool.input), additionalProperties: false },
    outputSchema: jsonSchemaOf(tool.output),
  };
  schemas.set(tool, known);
  return known;
}

function jsonSchemaOf(schema: z.ZodObject): ProtocolTool['inputSchema'] {
  // Every integer would otherwise state JavaScript's limits, at a cost in tokens and no gain.
  const withoutSafeLimits = (_key: string, value: unknown): unknown =>
    typeof value === 'number' && Math.abs(value) === Number.MAX_SAFE_INTEGER ? undefined : value;
  return JSON.parse(JSON.stringify(z.toJSONSchema(schema, { io: 'input' }), withoutSafeLimits));
}
