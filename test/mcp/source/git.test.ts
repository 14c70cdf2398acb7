import {
  chmodSync,
  existsSync,
  linkSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import {
  commit,
  git,
  initRepository,
  keyOf,
  maskedKey,
  pathsOf,
  sourceProject,
  sourceRepository,
} from '../../support/git.ts';
import { canary } from '../../support/projects.ts';
import { owner } from '../../support/steward.ts';
import { writeTree } from '../../support/tree.ts';

const gitTools = ['get_git_status', 'get_git_diff', 'get_git_log'];
const subjects = ({ commits }) => commits.map(({ subject }) => subject);
const numbered = (count: number, word = 'line') =>
  Array.from({ length: count }, (_, at) => `${word} ${at}\n`).join('');

/** Git's own diff, without the blob IDs and the function names that Steward leaves out. */
const gitDiff = (app: string, ...args: string[]) =>
  git(app, 'diff', ...args)
    .replace(/^index .*\n/gm, '')
    .replace(/^(@@ .* @@).*/gm, '$1');

async function everyGitAnswer({ ask }, base = 'HEAD') {
  const diffs = [{}, { staged: true }, { base }, { base, staged: true }];
  const answers = [...gitTools.map((name) => ask(name)), ...diffs.map((given) => ask('get_git_diff', given))];
  return JSON.stringify(await Promise.all(answers));
}

describe('status', () => {
  test('tells staged from unstaged, and counts against the upstream', async () => {
    const { app, ask } = sourceRepository({ 'both.txt': '1\n', 'gone.txt': '1\n', '中 文.txt': '1\n' });
    git(app, 'branch', 'upstream');
    git(app, 'branch', '--set-upstream-to=upstream');
    commit(app, 'Ahead');
    writeTree(app, { 'both.txt': '2\n', 'new.txt': '1\n' });
    git(app, 'add', '.');
    writeTree(app, { 'both.txt': '3\n', 'deep/loose.txt': '', '中 文.txt': '2\n' });
    rmSync(join(app, 'gone.txt'));
    expect(await ask('get_git_status')).toEqual({
      ...{ total: 5, next_offset: null, branch: 'main', ahead: 1, behind: 0 },
      commit: git(app, 'rev-parse', 'HEAD').trim(),
      files: [
        { path: 'both.txt', status: 'modified', staged: true, unstaged: true },
        { path: 'deep/loose.txt', status: 'untracked', staged: false, unstaged: true },
        { path: 'gone.txt', status: 'deleted', staged: false, unstaged: true },
        { path: 'new.txt', status: 'added', staged: true, unstaged: false },
        { path: '中 文.txt', status: 'modified', staged: false, unstaged: true },
      ],
    });
    git(app, 'checkout', '--detach');
    expect(await ask('get_git_status', { limit: 2 })).toMatchObject({
      branch: null,
      ahead: null,
      next_offset: 2,
    });
  });

  test('shows a merge conflict, and its markers in the diff', async () => {
    const { app, ask } = sourceRepository({ 'a.txt': 'base\n' });
    git(app, 'checkout', '-b', 'other');
    commit(app, 'Theirs', { 'a.txt': 'theirs\n' });
    git(app, 'checkout', 'main');
    commit(app, 'Ours', { 'a.txt': 'ours\n' });
    expect(() => git(app, 'merge', 'other')).toThrow();
    expect((await ask('get_git_status')).files).toMatchObject([{ path: 'a.txt', status: 'conflicted' }]);
    for (const given of [{}, { base: 'HEAD' }, { base: 'HEAD~1' }]) {
      expect((await ask('get_git_diff', given)).diff).toMatch(
        /\+<<<<<<< HEAD\n[ +]ours\n\+=======\n\+theirs/,
      );
    }
    expect((await ask('get_git_diff', { base: 'HEAD', staged: true })).files).toEqual([]);
    commit(app, 'Merge', { 'a.txt': 'both\n' });
    expect(subjects(await ask('get_git_log')).sort()).toEqual(['Merge', 'Ours', 'Start', 'Theirs']);
  });
});

describe('diff', () => {
  test.each([
    [{}, []],
    [{ staged: true }, ['--cached']],
    [{ base: 'HEAD~1' }, ['HEAD~1']],
    [{ base: 'main^', staged: true }, ['--cached', 'HEAD~1']],
    [{ base: 'HEAD~1', path: 'src' }, ['HEAD~1', '--', 'src']],
  ])('with %j is what git prints', async (given, args) => {
    const { app, ask } = sourceRepository({
      'a.txt': numbered(30),
      'src/b.txt': '1\n2',
      'src2/c': '1\n',
      'run.sh': '1\n',
    });
    commit(app, 'Second', { 'src/b.txt': '1\n3', 'src2/c': '2\n' });
    writeTree(app, { 'a.txt': numbered(30).replace('line 2\n', ''), 'src/new.txt': '1\n', empty: '' });
    git(app, 'add', '.');
    writeTree(app, { 'a.txt': numbered(31).replace('line 9', '9'), 'src2/c': '1\n' });
    chmodSync(join(app, 'run.sh'), 0o755);
    const { diff, files } = await ask('get_git_diff', given);
    expect(diff).toBe(gitDiff(app, ...args));
    expect(
      files.map(({ additions, deletions, path }) => `${additions}\t${deletions}\t${path}\n`).join(''),
    ).toBe(git(app, 'diff', '--numstat', ...args));
  });

  test('comes in bounded pages that join up', async () => {
    const names = ['a.txt', 'b.txt', 'c.txt', 'd.txt'];
    const { app, ask, refused } = sourceRepository(
      Object.fromEntries(names.map((name) => [name, ''])),
      {},
      { MCP_MAX_OUTPUT_BYTES: '1024' },
    );
    writeTree(app, {
      'a.txt': '1\n',
      'b.txt': numbered(300, '行'),
      'c.txt': `${'长'.repeat(900)}\n`,
      'd.txt': '1\n',
    });
    let joined = '';
    for (let offset = 0; offset !== null; ) {
      const page = await ask('get_git_diff', { offset });
      expect(Buffer.byteLength(page.diff)).toBeLessThanOrEqual(1024);
      joined += page.diff;
      offset = page.next_offset;
    }
    expect(joined).toBe(gitDiff(app));
    expect(await refused('get_git_diff', { offset: 1e6 })).toContain('past the end');
  });

  test('counts the list of files towards the size of a page', async () => {
    const tree = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`old/${at}`, '1\n']));
    const { app, ask } = sourceRepository(tree, {}, { MCP_MAX_OUTPUT_BYTES: '4096' });
    rmSync(join(app, 'old'), { recursive: true });
    const { diff, files, next_offset } = await ask('get_git_diff');
    expect(next_offset).toBe(diff.length);
    expect(diff.length + JSON.stringify(files.slice(1)).length).toBeLessThanOrEqual(4096);
  });

  test('names binary and huge files without showing them', async () => {
    const { app, ask } = sourceRepository({
      'a.bin': Buffer.from([0, 1]),
      'was-huge': 'x'.repeat(17 << 20),
      'is-huge': '',
    });
    writeTree(app, { 'a.bin': Buffer.from([0, 2]), 'was-huge': 'x\n', 'is-huge': 'x'.repeat(17 << 20) });
    const { diff, files } = await ask('get_git_diff');
    expect(diff).toMatch(/Binary files a\/a.bin and b\/a.bin differ\n.*\n.*too large.*\n.*\n.*too large/);
    expect(files.map(({ additions }) => additions)).toEqual([null, null, null]);
  });

  test.each([
    ['false', ''],
    ['true', ''],
    ['input', ''],
    ['true', '*.txt -text'],
    ['false', '*.txt text=auto'],
    ['false', 'edited.txt eol=crlf'],
  ])('treats CRLF as git does with autocrlf %s and the attributes %j', async (autocrlf, attributes) => {
    const crlf = (count: number) => numbered(count).replaceAll('\n', '\r\n');
    const stored = { 'edited.txt': numbered(5), 'same.txt': numbered(5), 'crlf.txt': crlf(5) };
    const { app, ask } = sourceRepository(stored);
    git(app, 'config', 'core.autocrlf', autocrlf);
    writeTree(app, { 'edited.txt': crlf(6), 'same.txt': crlf(5), 'crlf.txt': crlf(6), 'new.txt': crlf(1) });
    writeTree(app, { '.gitattributes': attributes });
    git(app, 'add', '--intent-to-add', 'new.txt');
    expect((await ask('get_git_diff')).diff).toBe(gitDiff(app));
  });

  test('does not compare a working file with what a filter made of it', async () => {
    const { app, ask } = sourceRepository({
      '.gitattributes': 'model.txt filter=lfs\nplain.txt filter=unknown\n',
      'model.txt': 'a pointer\n',
      'plain.txt': '1\n',
    });
    git(app, 'config', 'filter.lfs.process', 'git-lfs filter-process');
    writeTree(app, { 'model.txt': 'the content\n', 'plain.txt': '2\n' });
    const { diff, files } = await ask('get_git_diff');
    expect(files.map(({ additions }) => additions)).toEqual([null, 1]);
    expect(diff).toContain('b/model.txt\nNot shown: git stores this file through a filter');
  });

  test('shows files that were only moved as git does', async () => {
    const { app, ask } = sourceRepository({ 'old/a.py': '1\n', 'old/b.py': '1\n', 'old/c.py': '2\n' });
    git(app, 'mv', 'old', 'new');
    git(app, 'mv', 'new/a.py', 'new/z.py');
    const { diff, files } = await ask('get_git_diff', { base: 'HEAD' });
    expect(diff).toBe(gitDiff(app, 'HEAD'));
    expect(files[0]).toEqual({ path: 'new/b.py', status: 'renamed', additions: 0, deletions: 0 });
  });

  test('masks a key block whose first line is outside the hunk', async () => {
    const block = (last: string) =>
      `-----BEGIN ${'PRIVATE'} KEY-----\n${`${canary}\n`.repeat(9)}-----END PRIVATE KEY-----\n${last}\n`;
    const { app, ask } = sourceRepository({ 'a.txt': block(`old ${keyOf('a')}`) });
    writeTree(app, { 'a.txt': block(`new ${keyOf('b')}`) });
    const { diff, masked } = await ask('get_git_diff');
    expect(diff).toContain(`-old ${maskedKey}\n+new ${maskedKey}\n`);
    expect(diff).not.toContain(canary);
    expect(masked).toBe(true);
  });

  test('is the same whether or not a masked value changed', async () => {
    const { app, ask } = sourceRepository({ 'a.txt': `${keyOf('a')}\n` });
    const unchanged = await ask('get_git_diff');
    writeTree(app, { 'a.txt': `${keyOf('b')}\n` });
    expect(await ask('get_git_diff')).toEqual(unchanged);
  });
});

describe('log', () => {
  test('pages, follows a path and masks subjects', async () => {
    const { app, ask } = sourceRepository({ 'a.txt': '1', 'src/b.txt': '1' });
    commit(app, `Use ${keyOf('a')}`, { 'src/b.txt': '2' });
    commit(app, ':sparkles: 第三', { 'a.txt': '2' });
    const first = await ask('get_git_log', { limit: 2 });
    expect(subjects(first)).toEqual([':sparkles: 第三', `Use ${maskedKey}`]);
    expect(first.commits[0]).toMatchObject({ hash: git(app, 'rev-parse', 'HEAD').trim(), author: 'Test' });
    expect(await ask('get_git_log', { offset: first.next_offset })).toMatchObject({
      next_offset: null,
      commits: [{ subject: 'Start' }],
    });
    expect(subjects(await ask('get_git_log', { path: 'src' }))).toEqual([`Use ${maskedKey}`, 'Start']);
  });

  test('leaves out commits that changed only hidden files', async () => {
    const { app, ask } = sourceRepository({ 'src/a.txt': '1' });
    commit(app, canary, { 'src/.env': '1' });
    for (const path of ['.', 'src']) expect(subjects(await ask('get_git_log', { path }))).toEqual(['Start']);
    expect(await ask('get_git_log', { path: 'src/.env' })).toEqual(
      await ask('get_git_log', { path: 'absent' }),
    );
  });
});

describe('hidden files', () => {
  test('stay out when tracked, deleted, renamed or linked', async () => {
    const secrets = ['.env', 'private/a.txt', 'ignored.txt', 'people.csv', 'moved.txt'];
    const project = sourceRepository(
      {
        '.gitignore': 'ignored.txt\n',
        'a.txt': '1\n',
        'linked.txt': '1\n',
        'old.pem': 'public now\n',
        'deleted.key': canary,
        ...Object.fromEntries(secrets.map((path) => [path, `${canary}\n`])),
      },
      { exclude: ['private/'] },
    );
    const { app, folder } = project;
    git(app, 'mv', 'moved.txt', 'private/secret.txt');
    git(app, 'mv', 'old.pem', 'public.txt');
    git(app, 'rm', 'deleted.key', 'linked.txt');
    writeTree(app, {
      '.env': `${canary}2`,
      'ignored.txt': `${canary}2`,
      'people.csv': `${canary}2`,
      'a.txt': '2\n',
    });
    writeTree(folder, { outside: canary });
    linkSync(join(folder, 'outside'), join(app, 'linked.txt'));
    symlinkSync(canary, join(app, 'pointer'));
    git(app, 'add', 'pointer', 'linked.txt');
    expect(await everyGitAnswer(project)).not.toMatch(
      /CANARY|\.env|private|ignored|people|pem|\.key|linked|pointer/,
    );
    expect(pathsOf((await project.ask('get_git_status')).files)).toEqual([
      'a.txt',
      'moved.txt',
      'public.txt',
    ]);
  });

  test('stay out when what hid them is deleted with them', async () => {
    const shown = { 'old/.gitignore': 'local*\n', 'old/project.md': '# Plan\n', 'old/query.sql': 'SELECT 1' };
    const hidden = ['local.txt', 'all/local.txt', 'study/Data/local.txt', 'py/local.py', 'shop/local.md'];
    const versions = (text: string) =>
      Object.fromEntries(hidden.map((path) => [`old/${path.replace('/local', '/inner')}`, text]));
    const project = sourceRepository({
      ...shown,
      ...versions('1'),
      'old/all/.gitignore': '*',
      'old/study/project.md': '<!-- stepwise-r-project:v3 -->\n',
      'old/py/pyvenv.cfg': '',
      'old/shop/.oppen-project-steward/registry.md': '',
      'old/customers.sql': '-- MySQL dump\n',
    });
    commit(project.app, 'Second', versions('2'));
    rmSync(join(project.app, 'old'), { recursive: true });
    for (const step of [['status'], ['add', '--all']]) {
      git(project.app, ...step);
      expect(await everyGitAnswer(project, 'HEAD~1')).not.toMatch(/local|inner|customers/);
      expect(pathsOf((await project.ask('get_git_status')).files)).toEqual(Object.keys(shown));
    }
  });

  test('are not given away by a copy with their secrets taken out', async () => {
    const project = sourceRepository(
      { 'config.js': `${numbered(30)}${canary}\n` },
      { exclude: ['private/'] },
    );
    git(writeTree(project.app, { 'private/.keep': '' }), 'mv', 'config.js', 'private');
    git(writeTree(project.app, { 'config.example.js': numbered(30) }), 'add', '.');
    expect(await everyGitAnswer(project)).not.toMatch(/CANARY|private/);
  });

  test('a dump stays out of the diff of the file that replaces it, unless it is taken back', async () => {
    const project = sourceRepository({ 'seed.sql': `-- MySQL dump\n${canary}\n` });
    writeTree(project.app, { 'seed.sql': 'SELECT 1;\n' });
    expect(await everyGitAnswer(project)).not.toContain(canary);
    project.register([{ path: project.app, share: 'source', exclude: ['!seed.sql'] }]);
    expect((await project.ask('get_git_diff')).diff).toContain(canary);
  });

  test('a subfolder of a repository shows only itself', async () => {
    const project = sourceProject({ 'a.txt': '1\n', 'ignored.txt': canary });
    const { app, folder, ask } = project;
    initRepository(folder, { '.gitignore': '/app/ignored.txt\n', 'app2/other.txt': canary });
    commit(folder, canary, { 'app2/other.txt': `${canary}2` });
    writeTree(folder, { 'app2/other.txt': `${canary}3`, 'app/a.txt': '2\n', 'app/ignored.txt': '2' });
    git(app, 'add', '../app2');
    expect(await everyGitAnswer(project)).not.toMatch(/CANARY|other|ignored|app/);
    expect(pathsOf((await ask('get_git_status')).files)).toEqual(['a.txt']);
    expect((await ask('get_git_diff', { base: 'HEAD~1' })).diff).toContain(
      '+++ b/a.txt\n@@ -1 +1 @@\n-1\n+2\n',
    );
    expect(subjects(await ask('get_git_log'))).toEqual(['Start']);
  });

  test("a linked worktree follows its repository's excludes, and a submodule is hidden", async () => {
    const project = sourceProject({});
    const main = initRepository(project.root('main'), { 'a.txt': '1\n' });
    writeTree(main, { '.git/info/exclude': 'local.txt\n' });
    git(main, 'worktree', 'add', '-b', 'feature', project.app);
    git(
      project.app,
      'submodule',
      'add',
      initRepository(project.root('library'), { 'inner.txt': '1' }),
      'module',
    );
    writeTree(project.app, { 'local.txt': canary, 'module/inner.txt': canary, 'a.txt': '2\n' });
    expect(await project.listed()).toEqual(['.gitmodules', 'a.txt']);
    expect(await project.ask('get_git_status')).toMatchObject({ branch: 'feature', total: 2 });
    expect(await everyGitAnswer(project)).not.toMatch(/CANARY|inner|local|Subproject/);
  });
});

describe('arguments', () => {
  test('never become an option, a blob or a range', async () => {
    const { app, folder, refused } = sourceRepository({ '.env': canary, 'a.txt': '1' });
    const target = join(folder, 'written');
    for (const base of [
      `--output=${target}`,
      '-p',
      'HEAD:.env',
      ':.env',
      ':/Start',
      'HEAD^{tree}',
      'HEAD..HEAD',
      '@{1}',
      '^HEAD',
      '',
    ]) {
      expect(await refused('get_git_diff', { base })).toContain('Name one commit');
    }
    const absent = await refused('get_git_diff', { base: 'f'.repeat(40) });
    expect(absent).toContain('No commit has that name');
    for (const object of ['HEAD:.env', 'HEAD^{tree}']) {
      const id = git(app, 'rev-parse', object).trim();
      for (const base of [id, id.slice(0, 6), `${id}~1`])
        expect(await refused('get_git_diff', { base })).toBe(absent);
    }
    for (const base of ['HEAD^@', 'HEAD^-', 'HEAD~9'])
      expect(await refused('get_git_diff', { base })).toMatch(/commit/);
    expect(existsSync(target)).toBe(false);
  });

  test.each(['get_git_diff', 'get_git_log'])(
    '%s takes a path literally, and inside the project',
    async (name) => {
      const { app, ask, refused } = sourceRepository({ 'a.txt': '1' });
      writeTree(app, { 'a.txt': '2' });
      for (const path of [':(top)a.txt', ':!x', '../app', app])
        expect(await refused(name, { path })).toContain('The path must');
      for (const path of ['*.txt', '--all'])
        expect(await ask(name, { path })).toEqual(await ask(name, { path: 'absent' }));
    },
  );

  test('name only registered projects', async () => {
    const { root, refusal } = sourceRepository({});
    const project_id = initRepository(root('app-private'));
    for (const name of gitTools) expect(await refusal(name, { project_id })).toContain('No such project');
  });
});

describe('a repository', () => {
  test.each([...gitTools, 'search_in_project'])('is left alone when %s is cancelled', async (name) => {
    const { core } = sourceRepository({ 'a.txt': '1' });
    const given = { project_id: 'app', ...(name === 'search_in_project' && { query: '1' }) };
    const { content } = await core.gate.callTool(owner, name, given, AbortSignal.abort());
    expect(content[0].text).toBe('The call was cancelled.');
  });

  test.runIf(process.platform !== 'win32')(
    'starts none of the programs that it configures, and is not written to',
    async () => {
      const project = sourceRepository({
        '.gitattributes': 'a.txt filter=a.B\nb.txt filter=long\nd.txt diff=x\n',
        'a.txt': '1\n',
        'b.txt': '1\n',
        'c.txt': '1\n',
        'd.txt': '1\n',
      });
      const { app, root } = project;
      const marks = writeTree(root('marks'), {});
      const program = (name: string) => {
        const path = join(
          writeTree(root('programs'), { [name]: `#!/bin/sh\ntouch '${marks}/${name}'\nexit 1\n` }),
          name,
        );
        chmodSync(path, 0o755);
        return path;
      };
      const signed = git(app, 'cat-file', 'commit', 'HEAD').replace(
        '\n\n',
        '\ngpgsig -----BEGIN PGP SIGNATURE-----\n \n -----END PGP SIGNATURE-----\n\n',
      );
      writeTree(project.folder, { signed });
      git(app, 'update-ref', 'HEAD', git(app, 'hash-object', '-w', '-t', 'commit', root('signed')).trim());
      const settings = {
        ...{
          'core.fsmonitor': program('fsmonitor'),
          'diff.external': program('external'),
          'diff.x.textconv': program('textconv'),
        },
        ...{
          'filter.a.B.clean': program('clean'),
          'gpg.program': program('gpg'),
          'log.showSignature': 'true',
        },
        ...{ 'core.pager': program('pager'), 'core.hooksPath': join(program('post-index-change'), '..') },
      };
      for (const [key, value] of Object.entries(settings)) git(app, 'config', key, value);
      writeTree(project.folder, {
        gitconfig: `[filter "long"]\nprocess = ${program('process')}\nrequired = true\n`,
      });
      writeTree(app, { 'a.txt': '2\n', 'b.txt': '2\n', 'd.txt': '2\n' });
      utimesSync(join(app, 'c.txt'), 1, 1);
      const index = () => [readFileSync(join(app, '.git/index')), statSync(join(app, '.git')).mtimeMs];
      const before = index();

      expect(await everyGitAnswer(project)).toContain('-1\\n+2');
      expect(readdirSync(marks)).toEqual([]);
      expect(index()).toEqual(before);

      // Plain git does start them.
      const filtered = ['-c', `filter.long.process=${program('process')}`, 'status'];
      for (const args of [['status'], ['diff'], ['diff', '--no-ext-diff'], ['log'], filtered]) {
        await Promise.resolve()
          .then(() => git(app, ...args))
          .catch(() => {});
      }
      expect(readdirSync(marks).sort()).toEqual([
        'clean',
        'external',
        'fsmonitor',
        'gpg',
        'post-index-change',
        'process',
        'textconv',
      ]);
    },
  );

  test('with a filter that cannot be switched off is refused', async () => {
    const { app, refused } = sourceRepository({});
    git(app, 'config', 'filter.a=b.clean', 'cat');
    expect(await refused('get_git_status')).toContain('filter');
  });

  test('that is a partial clone fetches nothing', async () => {
    const { app, root, raw } = sourceProject({});
    const origin = initRepository(root('origin'), { 'a.txt': '1\n' });
    commit(origin, 'Second', { 'a.txt': '2\n' });
    git(origin, 'config', 'uploadpack.allowFilter', 'true');
    git(app, 'clone', '--filter=blob:none', `file://${origin}`, '.');
    git(app, 'config', 'remote.origin.uploadpack', `touch '${root('mark')}'; git-upload-pack`);
    git(app, 'config', 'protocol.file.allow', 'always');
    const { content } = await raw('get_git_diff', { project_id: 'app', base: 'HEAD~1' });
    // Some versions of git report the blob as missing, and others give up.
    expect(content[0].text).toMatch(/partial clone|stored version is too large or missing/);
    expect(existsSync(root('mark'))).toBe(false);
  });

  test('cannot point git at another folder', async () => {
    const project = sourceRepository({ 'a.txt': '1' });
    git(project.app, 'config', 'core.worktree', writeTree(project.root('elsewhere'), { [canary]: '1' }));
    expect(await project.ask('get_git_status')).toMatchObject({ total: 0 });
  });

  test('that is missing, empty or damaged, or has no git, gets a clear answer', async () => {
    const { app, ask, refused, root, listed } = sourceProject({ 'a.txt': '1\n' });
    for (const name of gitTools) expect(await refused(name)).toContain('not in a git repository');
    git(app, 'init', '--initial-branch=main');
    git(app, 'add', '.');
    expect(await ask('get_git_status')).toMatchObject({ branch: 'main', commit: null, total: 1 });
    expect(await ask('get_git_log')).toEqual({ next_offset: null, commits: [] });
    expect((await ask('get_git_diff', { staged: true })).diff).toContain('+1');
    expect(await refused('get_git_diff', { base: 'HEAD' })).toContain('No commit');
    writeTree(app, { '.git/index': 'damaged' });
    expect(await refused('get_git_status')).toBe(
      'Git could not read this repository; its owner can run git status there to see why.',
    );

    vi.stubEnv('PATH', root('no-programs'));
    vi.spyOn(await import('../../../src/mcp/processes/owner-path.ts'), 'ownerPath').mockResolvedValueOnce([]);
    expect(await refused('get_git_status')).toContain('Git is not installed');
    expect(await listed()).toEqual(['a.txt']);
  });
});
