import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { configurationFor } from '../../src/main/clients/configurations.ts';
import { sharingVariables, stdioCommand } from '../../src/main/clients/stdio-command.ts';
import { home, open } from '../support/steward.ts';

const http = { url: 'http://127.0.0.1:8766/mcp', headers: { Authorization: 'Bearer abc' } };
const windows = { command: "C:\\Ann's apps\\Steward.exe", args: ['C:\\app.asar', 'stdio'], env: { A: '1' } };

test('Codex gets TOML in which a Windows path survives', () => {
  expect(configurationFor('codex', windows, 'win32')).toBe(String.raw`[mcp_servers.steward]
command = "C:\\Ann's apps\\Steward.exe"
args = ["C:\\app.asar", "stdio"]
env = { A = "1" }`);
  expect(configurationFor('codex', http, 'linux')).toContain(
    'http_headers = { Authorization = "Bearer abc" }',
  );
});

test('each JSON client gets its own shape', () => {
  const parsed = (client, server) => JSON.parse(configurationFor(client, server, 'linux'));
  expect(parsed('claude-desktop', windows)).toEqual({ mcpServers: { steward: windows } });
  expect(parsed('cursor', http)).toEqual({ mcpServers: { steward: http } });
  expect(parsed('vscode', http)).toEqual({ servers: { steward: { type: 'http', ...http } } });
  expect(parsed('vscode', windows).servers.steward.type).toBe('stdio');
});

test("Claude Code's command reaches a shell with each path as one word", () => {
  const server = { command: "/Ann's $HOME/`id` app", args: ['a b'], env: { DIR: '/x; y' } };
  const text = configurationFor('claude-code', server, 'linux');
  const words = execFileSync('sh', ['-c', `printf '%s\\n' ${text}`], { encoding: 'utf8' })
    .trimEnd()
    .split('\n');
  expect(words.slice(5)).toEqual(['steward', '--env', 'DIR=/x; y', '--', server.command, 'a b']);
  expect(configurationFor('claude-code', windows, 'win32')).toContain("'C:\\Ann''s apps\\Steward.exe'");
});

test("an AppImage's command holds no path of its passing mount", () => {
  const command = stdioCommand({
    executable: '/tmp/.mount_x/steward-desktop',
    appPath: '/tmp/.mount_x/resources/app.asar',
    appImage: '/apps/Steward.AppImage',
    variables: {},
  });
  expect(command.command).toBe('/apps/Steward.AppImage');
  expect(JSON.stringify(command)).not.toContain('.mount_x');
});

test("stdio gets the exclusions of the app's environment, and none of its secrets", () => {
  const place = home();
  const OPPEN_EXCLUDE_ROOTS = JSON.stringify([place.root('private')]);
  const { core } = open(place, {
    OPPEN_EXCLUDE_ROOTS,
    CONTROL_PLANE_API_KEY: 'key',
    MCP_AUTH_TOKEN: 'x'.repeat(16),
  });
  expect(sharingVariables(core.settings.snapshot())).toEqual({
    OPPEN_STATE_DIR: place.state,
    OPPEN_EXCLUDE_ROOTS,
  });
});
