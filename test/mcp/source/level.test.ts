import { linkSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { git, initRepository, keyOf, maskedKey, sourceProject, sourceRepository } from '../../support/git.ts';
import { base, canary, stepwiseProject, stewardProject } from '../../support/projects.ts';
import { owner } from '../../support/steward.ts';
import { writeTree } from '../../support/tree.ts';

const filesNamed = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, 'text\n']));
const without = (paths: string[], pattern: RegExp) => paths.filter((path) => !pattern.test(path));

describe('the source level', () => {
  test('needs both the switch and the scope', async () => {
    const { ask, refused, refusal, register, app, core } = sourceProject({ 'a.ts': 'text' });
    expect((await ask('read_file', { path: 'a.ts' })).content).toBe('text');
    const absent = await refused('read_file', { path: 'b.ts' });
    const narrow = { ...owner, scopes: ['governance:read'] };
    expect(await refusal('read_file', { project_id: 'app', path: 'a.ts' }, narrow)).toBe(absent);
    expect(await refusal('list_project_files', { project_id: 'app' }, narrow)).toContain('lacks source:read');
    expect(core.gate.toolNames(owner)).not.toContain('run_project_command_from_allowlist');
    register([app]);
    expect(await refused('read_file', { path: 'a.ts' })).toBe(absent);
    expect(core.gate.toolNames(owner).join()).not.toMatch(/git|in_project|repositories/);
  });

  test('hides what git stores encrypted, although it lies unlocked', async () => {
    const { listed, ask } = sourceProject({
      '.gitattributes':
        '\uFEFF*.ts text\r\nvault/** filter=git-crypt diff=git-crypt\r\nvault/README.md !filter\r\n',
      'deploy/.gitattributes': '"my keys.yml" filter=crypt\n# a.ts filter=crypt\n*.bin filter=lfs\n',
      ...filesNamed('vault/README.md', 'deploy/a.ts', 'deploy/a.bin', 'my keys.yml'),
      'vault/deep/prod.yml': canary,
      'deploy/eu/my keys.yml': canary,
    });
    expect(without(await listed(), /gitattributes/)).toEqual([
      'deploy/a.bin',
      'deploy/a.ts',
      'my keys.yml',
      'vault/README.md',
    ]);
    expect((await ask('search_in_project', { query: canary })).matches).toEqual([]);
  });

  test('hides credentials, caches, data, discussions, other projects and links', async () => {
    const shown = [
      '.env.example',
      'data/load.py',
      'db/001_init.sql',
      'db/migrations/2_backup_codes.sql',
      'dumpster.sql',
      'src/a.ts',
    ];
    const { app, listed, register, refused } = sourceProject({
      ...filesNamed(...shown, '.env.local', 'NODE_MODULES/a.js', 'src/__pycache__/a.pyc', 'renv/library/a.R'),
      ...filesNamed(
        'py/pyvenv.cfg',
        'py/a.py',
        'target/CACHEDIR.TAG',
        'target/a.d',
        '.steward/Discussion/D.md',
      ),
      ...filesNamed(
        'a.CSV',
        'a.csv.gz',
        'a.xlsx',
        'a.parquet',
        'a.RData',
        'a.sqlite3-wal',
        'a.sql.gz',
        'backup-2024.sql',
      ),
      ...filesNamed('clone/.git/HEAD', 'clone/a.ts', 'bare.git/config', 'registered/a.ts'),
      'prod.sql': '--\n-- PostgreSQL database dump\n--\n',
      'shop.sql': '\uFEFF-- MySQL dump 10.13\n',
      'study/project.md': '<!-- stepwise-r-project:v3 -->\n',
      'study/Data/notes.txt': canary,
    });
    symlinkSync('src', join(app, 'link'));
    symlinkSync('.env.local', join(app, 'soft.txt'));
    linkSync(join(app, '.env.local'), join(app, 'hard.txt'));
    register([{ path: app, share: 'source' }, join(app, 'registered')]);
    expect(await listed()).toEqual(shown);
    expect(await refused('list_project_files', { path: 'clone' })).toBe(
      await refused('list_project_files', { path: 'absent' }),
    );
  });

  test.each([
    ['NFC', 'NFD'],
    ['NFD', 'NFC'],
  ])('judges a name stored in %s alike when it is asked for in %s', async (stored, asked) => {
    const hidden = ['café/local.txt', 'ガイド/a.ts', 'clientèle.sql'];
    const tree = {
      ...filesNamed('café/a.ts', 'ガイド/CACHEDIR.TAG'),
      ...Object.fromEntries(hidden.map((path) => [path, '-- MySQL dump\n'])),
      'café/.gitignore': 'local.txt\n.gitignore\n',
    };
    const { ask, refused, listed } = sourceRepository(
      Object.fromEntries(Object.entries(tree).map(([path, text]) => [path.normalize(stored), text])),
    );
    const at = (path: string) => ({ path: path.normalize(asked) });
    for (const path of hidden) expect(await refused('read_file', at(path))).toContain('not shared');
    for (const name of ['list_files', 'list_project_files'])
      expect(await refused(name, at('ガイド'))).toContain('not shared');
    expect((await listed(at('café'))).map((path) => path.normalize())).toEqual(['café/a.ts']);
    expect((await ask('read_file', at('café/a.ts'))).content).toBe('text\n');
    expect((await ask('get_git_log', at('café'))).commits).toHaveLength(1);
  });

  test('gives a folder no time that tells of its hidden files', async () => {
    const { app, ask } = sourceProject(filesNamed('src/a.ts', 'src/.env'));
    utimesSync(join(app, 'src/a.ts'), 1000, 1000);
    expect((await ask('list_files')).entries).toEqual([
      { path: 'src', kind: 'directory', size: 0, modified: 1000 },
    ]);
  });
});

describe('a managed project', () => {
  const roles = (rows: string) =>
    `# Map\n\n<!-- stepwise-r-project:v3 -->\n\n<!-- stepwise-r-project:roles:start -->\n| Role | Path |\n| --- | --- |\n${rows}\n<!-- stepwise-r-project:roles:end -->\n`;
  const governance = /project\.md|registry|index\.md/;

  test('keeps its role folders and unindexed entries private', async () => {
    const { listed } = sourceProject({
      ...stewardProject({ decisions: [{ title: 'One' }] }),
      ...filesNamed(
        'data/a.txt',
        'Deliverables/a.md',
        `${base}/Audit/a.md`,
        `${base}/Discussion/D.md`,
        `${base}/.managed-state.json`,
        'src/data/a.ts',
      ),
    });
    expect(without(await listed(), governance)).toEqual([
      `${base}/Memory/entries/M-0001.md`,
      'README.md',
      'docs/adr/0001-private.md',
      'src/data/a.ts',
    ]);
  });

  test.each([
    '| Data | raw files/2024 |',
    '|**data**|`./Raw Files/2024/`|',
    'Results | raw files\\2024',
    '| Audit | [raw files/2024](x) |\r',
    '| Data | x, raw files/2024 |',
  ])('hides the folder that %j maps, from the next call on', async (row) => {
    const { app, listed } = sourceProject({
      ...stepwiseProject(),
      'project.md': roles('| R | R |'),
      ...filesNamed('R/a.R', 'raw files/2024/a.txt'),
    });
    expect(without(await listed(), governance)).toEqual(['R/a.R', 'raw files/2024/a.txt']);
    writeTree(app, { 'project.md': roles(`| R | R |\n${row}`) });
    expect(without(await listed(), governance)).toEqual(['R/a.R']);
  });

  test('gives back only data files and role folders for a "!"', async () => {
    const exclude = [
      '!Results/',
      '!fixtures/*.csv',
      '!.env',
      '!node_modules/',
      '!ignored.txt',
      '!Memory/**',
      '!Discussion/',
      '!*.log.csv',
    ];
    const hidden = [
      'Results/t.csv',
      '.env',
      'node_modules/a.js',
      'ignored.txt',
      'Memory/notes.md',
      'Discussion/D.md',
      'a.log.csv',
    ];
    const tree = {
      ...stepwiseProject(),
      ...filesNamed('Results/a.md', 'fixtures/a.csv', ...hidden),
      '.gitignore': 'ignored.txt\n*.log.csv',
    };
    expect(without(await sourceProject(tree, { exclude }).listed(), governance)).toEqual([
      '.gitignore',
      'Results/a.md',
      'fixtures/a.csv',
    ]);
  });
});

describe('ignore rules', () => {
  test('hold outside a repository, with a BOM and CRLF, in any case and normalisation', async () => {
    const tree = {
      '.gitignore': '\uFEFFa.txt\r\ncafé/  \r\n*.log\r\n!Keep.log\r\n',
      ...filesNamed('A.TXT', 'cafe\u0301/a', 'Keep.log', 'x/keep.log'),
    };
    expect(await sourceProject(tree).listed()).toEqual(['.gitignore', 'Keep.log']);
  });

  test("come from the owner's and the repository's configuration too", async () => {
    const { app, folder, listed } = sourceRepository(filesNamed('a', 'usual', 'included', 'local', 'info'));
    writeTree(folder, {
      'config/git/ignore': 'usual',
      gitconfig: '[includeIf "gitdir:/"]\n\tpath = work\n[include]\n\tpath = gitconfig\n',
      work: `[core] excludesFile = "${folder.replaceAll('\\', '/')}/my ignores" ; why\r\n`,
      'my ignores': 'included\n',
      mine: 'local\n!usual',
      'app/.git/info/exclude': 'info\n',
    });
    git(app, 'config', 'core.excludesFile', '../mine');
    expect(await listed()).toEqual(['a']);
  });

  test('that cannot be read hide their folder, but for the file that explains why', async () => {
    const { listed, refused } = sourceProject({
      ...filesNamed('a', 'src/b'),
      'src/.gitignore': Buffer.from('\uFEFFb', 'utf16le'),
    });
    expect(await listed()).toEqual(['a', 'src/.gitignore']);
    expect(await refused('read_file', { path: 'src/.gitignore' })).toContain('UTF-16');
  });

  test('around a project hide its source, and never its decisions', async () => {
    const { folder, listed, ask } = sourceProject(filesNamed('a.ts', 'docs/adr/1.md'));
    initRepository(folder, { '.gitignore': 'app/' });
    expect(await listed()).toEqual(['docs/adr/1.md']);
    expect((await ask('search_in_project', { query: 'text' })).matches).toMatchObject([
      { path: 'docs/adr/1.md' },
    ]);
  });
});

describe('reading', () => {
  test('masks a large file that was clean before an edit of the same size', async () => {
    const filler = '\n'.repeat(100_000);
    const { app, ask } = sourceProject({ a: '-'.repeat(maskedKey.length) + filler });
    const read = () => ask('read_file', { path: 'a', end_line: 1 });
    expect((await read()).masked).toBe(false);
    writeTree(app, { a: keyOf('a') + filler });
    for (const answer of [await read(), await read()]) expect(answer.content).toBe(`${maskedKey}\n`);
  });

  test('goes 64 folders deep and no further', async () => {
    const [deep, deeper] = [64, 65].map((depth) => `${'a/'.repeat(depth)}x`);
    const { refused, listed } = sourceProject({
      '.gitignore': '**/a/**/b/**/c\n',
      ...filesNamed(deep, deeper),
    });
    expect(await listed()).toEqual(['.gitignore', deep]);
    expect(await refused('read_file', { path: `${'a/'.repeat(2000)}x` })).toContain('not shared');
  });

  test('by lines gives whole, masked lines and can be continued', async () => {
    const { ask, refused } = sourceProject({ a: `one\r\n二\n${keyOf('a')}\nfour`, empty: '' });
    const read = (given: object) => ask('read_file', { path: 'a', ...given });
    expect(await read({ start_line: 2, end_line: 3 })).toMatchObject({
      content: `二\n${maskedKey}\n`,
      next_offset: null,
    });
    expect((await read({ end_line: 1 })).content).toBe('one\r\n');
    expect((await read({ start_line: 4, end_line: 99 })).content).toBe('four');
    const first = await read({ start_line: 2, end_line: 2, length: 3 });
    expect(await read({ start_line: 2, end_line: 2, offset: first.next_offset })).toMatchObject({
      content: '\n',
      next_offset: null,
    });
    expect((await read({ path: 'empty', start_line: 1, end_line: 9 })).content).toBe('');
    expect(await refused('read_file', { path: 'a', start_line: 5 })).toContain('the file has 4 lines');
    expect(await refused('read_file', { path: 'a', start_line: 2, end_line: 1 })).toContain(
      'before start_line',
    );
    expect(await refused('read_file', { path: 'a', end_line: 1, offset: 20 })).toContain('after end_line');
  });

  test('returns at most MCP_MAX_FILE_BYTES of a source file, and all of a decision', async () => {
    const text = 'x'.repeat(3000);
    const { ask, call } = sourceProject(
      { 'a.ts': text, 'docs/adr/1.md': text },
      {},
      { MCP_MAX_FILE_BYTES: '1024' },
    );
    const { next_offset, project_id } = await ask('read_file', { path: 'a.ts' });
    expect(next_offset).toBe(1024);
    expect((await call('fetch', { id: `oppen-steward://${project_id}/a.ts` })).text).toHaveLength(1024);
    expect((await ask('read_file', { path: 'docs/adr/1.md' })).content).toBe(text);
  });

  test('names a binary file as such, and sends only pictures as bytes', async () => {
    const { ask, refused } = sourceProject({
      'a.png': Buffer.from([0x89, 0]),
      'a.ps1': Buffer.from(keyOf('a'), 'utf16le'),
    });
    expect(await refused('read_file', { path: 'a.png' })).toContain('binary');
    expect(await ask('read_file', { path: 'a.png', encoding: 'base64' })).toMatchObject({
      content: 'iQA=',
      mime_type: 'image/png',
    });
    expect(await refused('read_file', { path: 'a.ps1', encoding: 'base64' })).toContain('UTF-16');
  });
});
