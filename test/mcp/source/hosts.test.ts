import { expect, test } from 'vitest';
import { stdioClient, steward } from '../../support/clients.ts';
import { initRepository, ownGitConfig, pathsOf, sourceProject } from '../../support/git.ts';
import { home, open, serve } from '../../support/steward.ts';
import { writeTree } from '../../support/tree.ts';

const names = (items: { name: string }[]) => items.map(({ name }) => name);

test("local-mcp's variables share the repositories in a folder, with writing and commands on request", async () => {
  const place = home({ registered: {} });
  for (const name of ['work/api', 'work/web', 'single', 'single/inner'])
    initRepository(place.root(name), { 'docs/memory/project.md': name });
  writeTree(place.folder, { 'work/notes/a.txt': '', 'loose/a.txt': '' });
  const environment = {
    ...place.environment,
    ...ownGitConfig(place.folder),
    MCP_TRANSPORT: 'stdio',
    MCP_ALLOWED_ROOTS: ['work', 'single', 'loose'].map(place.root).join(', '),
  };
  const switched = ['run_project_command_from_allowlist', 'update_project_memory'];
  const toolsOn = async (client) =>
    names((await client.listTools()).tools)
      .filter((name) => switched.includes(name))
      .sort();

  const client = await stdioClient(environment, ['serve']);
  const call = async (name: string, given = {}) =>
    (await client.callTool({ name, arguments: given })).structuredContent;
  expect(await toolsOn(client)).toEqual([]);
  expect(names((await call('list_allowed_repositories')).repositories)).toEqual([
    'api',
    'web',
    'single',
    'loose',
  ]);
  expect(await call('get_git_status', { project_id: 'api' })).toMatchObject({ branch: 'main', total: 0 });
  expect((await call('search_in_project', { project_id: 'web', query: 'work' })).matches).toHaveLength(1);
  expect(
    await toolsOn(
      await stdioClient({ ...environment, MCP_ENABLE_WRITE: 'true', MCP_ENABLE_COMMANDS: 'true' }),
    ),
  ).toEqual(switched);
});

test('without MCP_ALLOWED_ROOTS, the switches share nothing', async () => {
  const { call, refusal } = open(home(), { MCP_ALLOWED_ROOTS: '', MCP_ENABLE_COMMANDS: 'true' });
  expect((await call('list_projects')).total).toBe(0);
  expect(await refusal('list_allowed_repositories')).toContain('switched off');
});

test("--source shares a named folder with its entry's exclusions, and without what that takes back", async () => {
  const { app, folder, environment } = sourceProject(
    { 'a.ts': '', 'private/b.ts': '', 'c.csv': '' },
    { exclude: ['private/', '!*.csv'] },
  );
  const client = await stdioClient({ ...environment, ...ownGitConfig(folder) }, ['stdio', '--source', app]);
  const { structuredContent } = await client.callTool({
    name: 'list_project_files',
    arguments: { project_id: 'app' },
  });
  expect(pathsOf(structuredContent.files)).toEqual(['a.ts']);
});

test('projects add --source raises the level', async () => {
  const { root, environment } = home({ app: {} });
  expect((await steward(['projects', 'add', '--source', root('app')], environment)).stdout).toContain(
    'shared as source',
  );
});

test('/files/ serves a source file within the limit, and no hidden one', async () => {
  const project = sourceProject({ 'a.html': '<b>', 'big.ts': 'x'.repeat(2000), 'a.csv': '' });
  const token = 'a-token-of-this-test';
  const { origin, core } = await serve(project, { MCP_AUTH_TOKEN: token, MCP_MAX_FILE_BYTES: '1024' });
  const get = (path: string) =>
    fetch(`${origin}/files/${core.projects.find('app').id}/${path}`, {
      headers: { Authorization: `Bearer ${token}` },
    });
  expect((await get('a.html')).headers.get('content-type')).toBe('text/plain; charset=utf-8');
  expect([(await get('big.ts')).status, (await get('a.csv')).status]).toEqual([413, 404]);
});
