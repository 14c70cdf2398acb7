import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { home, open } from '../../support/steward.ts';
import { writeTree } from '../../support/tree.ts';

it('takes flags, then the environment, then .env, then the file', () => {
  const place = home();
  writeTree(place.state, { 'config.json': '{"port": 2001}' });
  const port = (environment = {}, flags = {}) =>
    open(place, environment, { flags }).core.settings.values.port;
  expect(port()).toBe(2001);
  writeTree(place.state, { '.env': '\uFEFFexport MCP_PORT="2002" # mine\r\nOPPEN_PORT=\r\n' });
  expect(port()).toBe(2002);
  expect(port({ MCP_PORT: '2003' })).toBe(2003);
  expect(port({ MCP_PORT: '2003', OPPEN_PORT: '2004' })).toBe(2004);
  expect(port({ OPPEN_PORT: '2004' }, { port: '2005' })).toBe(2005);
});

it("keeps everything beside --config, and passes over Oppen's retired keys", () => {
  const { folder, ...place } = home();
  writeTree(folder, {
    'config.local.json':
      '{"scan_roots": ["/"], "tunnel_profile": "a", "public_url": "https://Example.com/mcp/"}',
    '.env': 'OPPEN_EXCLUDE_ROOTS=["private", "$HOME"]',
  });
  const { settings } = open(
    place,
    { OPPEN_STATE_DIR: '' },
    { configFile: join(folder, 'config.local.json') },
  ).core;
  expect(settings.snapshot()).toMatchObject({
    problem: null,
    values: {
      state_dir: join(folder, '.runtime'),
      projects_file: join(folder, 'projects.local.json'),
      exclude_roots: [join(folder, 'private'), join(folder, '$HOME')],
      public_url: 'https://example.com',
      route: 'domain',
    },
  });
});

it.each([
  [{ '.env': 'OPPEN_PORT=80' }, /OPPEN_PORT in .*\.env must be a whole number from 1024/],
  [{ '.env': 'MCP_HOST=0.0.0.0' }, /MCP_HOST in .* must be 127\.0\.0\.1/],
  [{ '.env': 'OPPEN_EXCLUDE_ROOTS=/private' }, /must be a JSON array/],
  [{ '.env': 'OPPEN_EXCLUDE_ROOTS=["C:\\new"]' }, /must be a JSON array/],
  [{ '.env': 'OPPEN_EXCLUDE_ROOT=["/private"]' }, /line 1: write all exclusions in one/],
  [{ '.env': '# OPPEN_EXCLUDE_ROOTS\nset OPPEN_EXCLUDE_ROOTS=["/a"]' }, /line 2: write all exclusions/],
  [{ '.env': 'OPPEN_EXCLUDE_ROOTS=["/a"]\r\nOPPEN_EXCLUDE_ROOTS=["/b"]' }, /line 2: write all exclusions/],
  [{ '.env': 'OPPEN_PUBLIC_URL=http://example.com' }, /must be an HTTPS address/],
  [{ '.env': 'MCP_AUTH_TOKEN=short' }, /^MCP_AUTH_TOKEN in \S+ must be 16 characters or more\.$/],
  [{ '.env': Buffer.from('OPPEN_PORT=2000', 'utf16le') }, /not UTF-8/],
  [{ 'config.json': '{\n"exclude_root": []}' }, /line 2: "exclude_root" is not a setting/],
  [{ 'config.json': '{"require_auth": false}' }, /is not a setting that this file can hold/],
  [{ 'config.json': '{"port": ' }, /config\.json, line 1/],
])('shares nothing while a setting is bad, and names it (%#)', async (files, cause) => {
  const steward = open(home({ it: { 'adr/a.md': 'a' } }));
  await steward.call('read_file', { project_id: 'it', path: 'adr/a.md' });
  writeTree(steward.state, files);
  await steward.refusal('read_file', { project_id: 'it', path: 'adr/a.md' });
  expect(steward.core.settings.snapshot().problem).toMatch(cause);
});

it('stores a valid change for every host, and nothing else', async () => {
  const place = home();
  const [one, other] = [open(place).core.settings, open(place).core.settings];
  await one.update({ discussion_mode: 'read', port: 2000 });
  await one.update({ port: null });
  expect(other.values).toMatchObject({ discussion_mode: 'read', port: 8766 });
  await expect(one.update({ port: 1 })).rejects.toThrow(/port in the settings must be/);
  await expect(one.update({ tunnel_key: 'secret' })).rejects.toThrow(/only in the environment/);
  expect(JSON.parse(readFileSync(one.file, 'utf8'))).toEqual({ discussion_mode: 'read' });
  if (process.platform !== 'win32') expect(statSync(one.file).mode & 0o777).toBe(0o600);

  writeTree(place.state, { 'config.json': '{"port": ' });
  await expect(one.update({ port: 2000 })).rejects.toThrow(/line 1/);
  expect(readFileSync(one.file, 'utf8')).toBe('{"port": ');
});
