import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { applyImport, planImport } from '../../src/main/import/plan.ts';
import { stewardProject } from '../support/projects.ts';
import { home, open } from '../support/steward.ts';
import { writeTree } from '../support/tree.ts';

function beside(files, { environment = {}, projects = {}, options = {} } = {}) {
  const steward = open(home(projects, options), environment);
  const old = writeTree(steward.root('old'), files);
  writeTree(steward.folder, { 'code/api/.git/HEAD': '', 'code/web/.git/HEAD': '' });
  writeTree(steward.root('shop'), stewardProject());
  const plan = () => planImport(steward.core, old);
  const entries = () => steward.core.projects.current().registrations.map(({ entry }) => entry);
  return { ...steward, old, plan, entries, apply: () => applyImport(steward.core, old, plan().digest) };
}

test("Oppen's projects, settings and exclusions arrive, with paths resolved from its folder", async () => {
  const steward = beside({
    'projects.local.json': '{ "projects": ["../shop", "../gone"] }',
    'config.local.json': '{ "exclude_roots": ["../shop/private"], "port": 9001, "scan_roots": ["/"] }',
    '.env': '\uFEFFOPPEN_DISCUSSION_MODE=write\r\nCONTROL_PLANE_API_KEY=secret-key\r\n',
    '.runtime/owner-access.txt': 'password',
  });
  const plan = steward.plan();
  expect(plan.projects.map(({ problem }) => problem)).toEqual([null, 'missing']);
  expect(plan.skipped).toEqual(['CONTROL_PLANE_API_KEY']);
  expect(JSON.stringify(plan)).not.toContain('secret-key');
  expect(steward.entries()).toEqual([]);

  await steward.apply();
  expect(steward.entries()).toMatchObject([
    { path: steward.root('shop'), share: 'governance' },
    { path: steward.root('gone') },
  ]);
  expect(steward.core.settings.values).toMatchObject({
    port: 9001,
    discussion_mode: 'write',
    exclude_roots: [steward.root('shop/private'), steward.root('old/.runtime')],
  });
});

test("local-mcp's allowed roots become one source entry for each repository", async () => {
  const steward = beside({ '.env': 'MCP_ALLOWED_ROOTS=../code\nMCP_ENABLE_WRITE=true\n' });
  await steward.apply();
  const entry = { share: 'source', memory_write: true, commands: false };
  expect(steward.entries()).toMatchObject([
    { path: steward.root('code/api'), ...entry },
    { path: steward.root('code/web'), ...entry },
  ]);
});

test('a project that is already listed keeps its level, and gains the exclusions', async () => {
  const steward = beside(
    {
      'projects.local.json':
        '{ "projects": [{ "path": "../shop", "share": "source", "exclude": ["b/", "!a/"] }] }',
    },
    { projects: { shop: {} }, options: { shop: { exclude: ['a/'] } } },
  );
  await steward.apply();
  expect(steward.entries()).toMatchObject([{ share: 'governance', exclude: ['a/', 'b/'] }]);
});

test("an allowed root keeps the projects file's exclusions for it", async () => {
  const steward = beside({
    '.env': 'MCP_ALLOWED_ROOTS=../code/api',
    'projects.local.json': '{ "projects": [{ "path": "../code/api", "exclude": ["data/"] }] }',
  });
  await steward.apply();
  expect(steward.entries()).toMatchObject([{ share: 'source', exclude: ['data/'] }]);
});

test.each([
  ['an empty folder', {}, {}, 'holds no set-up'],
  ['a misspelt key', { 'config.local.json': '{ "exclude_root": [] }' }, {}, 'exclude_root'],
  ['a bad exclusion', { '.env': 'OPPEN_EXCLUDE_ROOTS=private' }, {}, 'JSON array'],
  ['a broken projects file', { 'projects.local.json': '{ "projects": [' }, {}, 'line 1'],
  [
    'an exclusion that the environment would override',
    { '.env': 'OPPEN_EXCLUDE_ROOTS=["x"]' },
    { OPPEN_EXCLUDE_ROOTS: '[]' },
    'fixed outside',
  ],
  [
    'exclusions above an allowed root',
    {
      '.env': 'MCP_ALLOWED_ROOTS=../code/api',
      'projects.local.json': '{ "projects": [{ "path": "../code", "exclude": ["*.csv"] }] }',
    },
    {},
    'cannot be carried over',
  ],
])('%s is refused', (_case, files, environment, cause) => {
  expect(beside(files, { environment }).plan).toThrow(cause);
});

test('a set-up that changed after its preview is not imported', async () => {
  const steward = beside({ '.env': 'MCP_ALLOWED_ROOTS=../code/api' });
  const { digest } = steward.plan();
  const before = readFileSync(steward.projectsFile, 'utf8');
  writeTree(steward.old, { '.env': 'MCP_ALLOWED_ROOTS=../code' });
  await expect(applyImport(steward.core, steward.old, digest)).rejects.toThrow('changed since its preview');
  expect(readFileSync(steward.projectsFile, 'utf8')).toBe(before);
});
