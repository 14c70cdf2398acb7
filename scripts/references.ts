import { readFileSync } from 'node:fs';
import { describeSetting, resolveSettings, settingNames } from '../src/mcp/settings/resolve.ts';
import { allTools } from '../src/mcp/tools/all-tools.ts';
import { listed } from '../src/mcp/tools/listing.ts';
import type { Tool } from '../src/mcp/tools/tool.ts';

interface Schema {
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  maximum?: number;
  maxLength?: number;
  items?: Schema;
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
}

const marker = '<!-- Everything below is written by `npm run docs`. -->';
const code = (value: unknown): string => `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``;

/** Each reference page as the declarations make it: its own introduction, then the generated part. */
export function references(): Record<string, string> {
  const page = (file: string, generated: string): [string, string] => [
    file,
    `${readFileSync(file, 'utf8').split(marker)[0]}${marker}\n\n${generated}\n`,
  ];
  return Object.fromEntries([
    page('docs/tools.md', toolReference()),
    page('docs/settings.md', settingReference()),
  ]);
}

function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}

function settingReference(): string {
  const { parsed: defaults } = resolveSettings([]);
  const rows = settingNames.map((name) => {
    const { variables, meaning, expected, environmentOnly } = describeSetting(name);
    const usual = defaults[name] === undefined ? '' : code(defaults[name]);
    return [
      variables.map(code).join(', '),
      environmentOnly ? '' : code(name),
      usual,
      `${meaning}. Takes ${expected}.`,
    ];
  });
  return `## Every setting\n\n${table(['Variable', 'Key', 'Default', 'Meaning'], rows)}`;
}

/** Tools that take and return the same are described together. */
function toolReference(): string {
  const alike = Map.groupBy(allTools, (tool) => {
    const { inputSchema, outputSchema } = listed(tool, false);
    return JSON.stringify([inputSchema, outputSchema]);
  });
  return [...alike.values()].map(toolSection).join('\n\n');
}

function toolSection(tools: Tool[]): string {
  const [tool] = tools;
  const { inputSchema, outputSchema }: { inputSchema: Schema; outputSchema?: Schema } = listed(tool, false);
  const rows = Object.entries(inputSchema.properties ?? {}).map(([name, schema]) => {
    const usual = schema.default === undefined ? '' : code(schema.default);
    return [
      code(name),
      typeOf(schema),
      inputSchema.required?.includes(name) ? 'required' : usual,
      schema.description ?? '',
    ];
  });
  return [
    `## ${code(tool.name)}${tools.length > 1 ? ' and its kind' : ''}`,
    tools.length > 1
      ? table(
          ['Tool', 'Use'],
          tools.map(({ name, description }) => [code(name), description]),
        )
      : tool.description,
    `Scope: ${code(tool.scope)}.${tool.writes ? ' Not read-only.' : ''}`,
    ...(rows.length > 0 ? [table(['Argument', 'Type', 'Default', 'Meaning'], rows)] : []),
    `Returns ${fieldsOf(outputSchema ?? {})}.`,
  ].join('\n\n');
}

function typeOf(schema: Schema): string {
  const choices = schema.enum ?? (schema.const === undefined ? null : [schema.const]);
  if (choices) return choices.map(code).join(', ');
  const most = schema.maximum ?? schema.maxLength;
  return `${schema.type}${most === undefined ? '' : `, at most ${most}${schema.maxLength ? ' characters' : ''}`}`;
}

function fieldsOf({ properties = {} }: Schema): string {
  const field = ([name, schema]: [string, Schema]): string => {
    const inner = schema.items ?? schema.anyOf?.[0] ?? schema;
    return code(schema.items ? `${name}[]` : name) + (inner.properties ? ` (${fieldsOf(inner)})` : '');
  };
  return Object.entries(properties).map(field).join(', ');
}
