import type { StdioCommand } from './stdio-command.ts';

export const clientIds = ['codex', 'claude-desktop', 'claude-code', 'cursor', 'vscode', 'other'] as const;
type ClientId = (typeof clientIds)[number];

interface HttpServer {
  url: string;
  headers: Record<string, string>;
}
type Server = StdioCommand | HttpServer;

/** What to paste into a client so that it reaches `server`. */
export function configurationFor(client: ClientId, server: Server, platform: NodeJS.Platform): string {
  if (client === 'codex') return codexToml(server);
  if (client === 'claude-code') return claudeCommand(server, platform);
  const file =
    client === 'vscode'
      ? { servers: { steward: { type: 'url' in server ? 'http' : 'stdio', ...server } } }
      : { mcpServers: { steward: server } };
  return JSON.stringify(file, null, 2);
}

function codexToml(server: Server): string {
  // A JSON string is also a TOML basic string.
  const text = (value: string): string => JSON.stringify(value);
  const table = (values: Record<string, string>): string =>
    `{ ${Object.entries(values)
      .map(([name, value]) => `${name} = ${text(value)}`)
      .join(', ')} }`;
  const lines =
    'url' in server
      ? [`url = ${text(server.url)}`, `http_headers = ${table(server.headers)}`]
      : [
          `command = ${text(server.command)}`,
          `args = [${server.args.map(text).join(', ')}]`,
          `env = ${table(server.env)}`,
        ];
  return ['[mcp_servers.steward]', ...lines].join('\n');
}

function claudeCommand(server: Server, platform: NodeJS.Platform): string {
  // `--header` and `--env` take several values, so the name goes before them.
  const words =
    'url' in server
      ? [
          '--transport',
          'http',
          'steward',
          server.url,
          ...Object.entries(server.headers).flatMap((pair) => ['--header', pair.join(': ')]),
        ]
      : [
          'steward',
          ...Object.entries(server.env).flatMap((pair) => ['--env', pair.join('=')]),
          '--',
          server.command,
          ...server.args,
        ];
  // Single quotes are literal in PowerShell as in a POSIX shell; only the quote itself is written differently.
  const quote = (word: string): string =>
    /^[\w/:=.-]+$/.test(word) ? word : `'${word.replaceAll("'", platform === 'win32' ? "''" : "'\\''")}'`;
  return ['claude mcp add --scope user', ...words.map(quote)].join(' ');
}
