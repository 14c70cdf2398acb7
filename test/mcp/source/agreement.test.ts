import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { linkSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { ProjectView } from '../../../src/mcp/files/project-view.ts';
import { commit, git, initRepository, pathsOf, sourceProject, sourceRepository } from '../../support/git.ts';
import { canary } from '../../support/projects.ts';
import { writeTree } from '../../support/tree.ts';

const folders = ['src', 'src', 'lib', 'lib', 'out', '数据 [1]', 'data', 'memory', 'node_modules'];
const names = ['a.ts', 'a.ts', 'b.log', 'c d.txt', '#e', '.env', 't.csv', 'soft', 'hard'];
const rules = [
  '*.log',
  '!b.log',
  'out/',
  '!out/',
  '/lib',
  '!lib/',
  'src/*',
  '!*.ts',
  '**/lib/a.ts',
  'src/**/*.txt',
  '\\#e',
  '[a-b].*',
  '*.{ts,txt}',
  '*',
  '!*/',
];

const places = ['repository', 'subfolder', 'worktree', 'submodule'];

const folder = fc
  .array(fc.constantFrom(...folders), { maxLength: 3 })
  .map((parts) => parts.map((part) => `${part}/`).join(''));
const ruleList = fc.array(fc.constantFrom(...rules), { maxLength: 3 });
const scenario = fc.record({
  paths: fc.uniqueArray(
    fc.tuple(folder, fc.constantFrom(...names)).map((parts) => parts.join('')),
    { minLength: 15, maxLength: 30 },
  ),
  ignores: fc.dictionary(fc.constantFrom('', 'src/', 'lib/', 'src/lib/'), ruleList),
  outerIgnores: ruleList,
  exclude: fc.subarray(['lib/', '*.txt', '/src/a.ts']),
  isManaged: fc.boolean(),
  place: fc.constantFrom(...places),
});

/** What git itself would ignore, tracked or not. */
function ignoredByGit(root: string, rules: string[]) {
  return git(root, 'ls-files', '-z', '--cached', '--ignored', ...rules).split('\0');
}

test('every tool and the preview show the same files, which are those that git and the rules allow', async () => {
  const steward = sourceProject({});
  const library = initRepository(steward.root('library'), { 'a.ts': `new ${canary}` });
  const seen = { run: 0, shown: 0, hidden: 0, places: new Set() };
  const property = fc.asyncProperty(
    scenario,
    async ({ paths, ignores, outerIgnores, exclude, isManaged, place }) => {
      const outer = steward.root(`run-${seen.run++}`);
      const root = join(outer, 'inner');
      prepare(place, outer, outerIgnores.join('\n'), library);
      const fixed = {
        ...Object.fromEntries(
          Object.entries(ignores).map(([at, lines]) => [`${at}.gitignore`, `${lines.join('\n')}\n`]),
        ),
        ...(isManaged && { 'project.md': '<!-- stepwise-r-project:v3 -->\n' }),
      };
      const all = [...paths, ...Object.keys(fixed)];
      const treeOf = (textOf: (path: string) => string) =>
        Object.fromEntries(all.map((path) => [path, `${fixed[path] ?? ''}# ${textOf(path)}\n`]));
      writeTree(
        root,
        treeOf(() => 'old'),
      );
      git(root, 'clone', '--quiet', library, 'module');
      commit(root, 'First');
      const ignored = [
        ...ignoredByGit(root, ['--exclude-standard']),
        ...(exclude.length > 0 ? excludedBy(exclude, all) : []),
      ];
      const builtIn = (path: string) =>
        /node_modules|\.env|csv$|soft$|hard$/.test(path) || (isManaged && /^(data|memory)\//.test(path));
      const expected = all
        .filter((path) => path === 'project.md' || !(ignored.includes(path) || builtIn(path)))
        .sort();

      writeTree(
        root,
        treeOf((path) => (expected.includes(path) ? 'new' : `new ${canary}`)),
      );
      writeTree(steward.folder, { outside: `new ${canary}` });
      for (const path of paths.filter((path) => /soft$|hard$/.test(path))) {
        rmSync(join(root, path));
        (path.endsWith('soft') ? symlinkSync : linkSync)(steward.root('outside'), join(root, path));
      }
      steward.register([{ path: root, share: 'source', exclude }]);

      const answers: unknown[] = [];
      const ask = async (name: string, given = {}) => {
        const result = await steward.raw(name, { project_id: root, ...given });
        answers.push(result);
        return result.structuredContent;
      };
      const browse = async (path: string) => {
        const { entries } = await ask('list_files', { path });
        return (
          await Promise.all(entries.map(({ kind, path }) => (kind === 'file' ? path : browse(path))))
        ).flat();
      };
      const those = async (isShown: (path: string) => Promise<unknown>) => {
        const shown = await Promise.all(all.map(isShown));
        return all.filter((_, at) => shown[at]);
      };
      const preview = new ProjectView(steward.core.projects.find(root).sharing, 'source');
      const views = {
        preview: pathsOf(await preview.files('')),
        list_files: await browse('.'),
        read_file: await those((path) => ask('read_file', { path })),
        list_project_files: pathsOf((await ask('list_project_files')).files),
        search_in_project: pathsOf((await ask('search_in_project', { query: 'new' })).matches),
        get_git_status: pathsOf((await ask('get_git_status')).files),
        unstaged: pathsOf((await ask('get_git_diff')).files),
        get_git_log: await those(async (path) => (await ask('get_git_log', { path })).commits.length),
      };
      commit(root, 'Second');
      const base = pathsOf((await ask('get_git_diff', { base: 'HEAD~1' })).files);
      for (const [name, shown] of Object.entries({ ...views, base }))
        expect(shown.sort(), name).toEqual(expected);

      // A link is a plain file in the first commit, and once it is deleted nothing says otherwise.
      for (const name of folders) rmSync(join(root, name), { recursive: true, force: true });
      const deleted = [await ask('get_git_status'), await ask('get_git_diff', { base: 'HEAD~1' })];
      const named = deleted
        .flatMap(({ files }) => pathsOf(files))
        .filter((path) => !/soft$|hard$/.test(path));
      expect(expected).toEqual(expect.arrayContaining(named));
      expect(JSON.stringify(answers)).not.toContain(canary);
      seen.places.add(place);
      seen.shown += expected.length;
      seen.hidden += all.length - expected.length;
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 30, endOnFailure: true });
  expect(Math.min(seen.shown, seen.hidden)).toBeGreaterThan(100);
  expect(seen.places).toEqual(new Set(places));
}, 180_000);

/** Makes `outer/inner` a working folder of some kind, with ignore rules that lie outside it. */
function prepare(place: string, outer: string, rules: string, library: string) {
  initRepository(outer, { 'beside.ts': canary });
  const inner = writeTree(join(outer, 'inner'), {});
  if (place === 'subfolder') return commit(outer, 'Rules', { '.gitignore': rules });
  if (place === 'repository') initRepository(inner);
  else {
    rmSync(inner, { recursive: true });
    const command =
      place === 'worktree' ? ['worktree', 'add', 'inner'] : ['submodule', 'add', library, 'inner'];
    git(outer, ...command);
    git(inner, 'rm', '--quiet', '-r', '.');
    commit(inner, 'Empty');
  }
  writeFileSync(resolve(inner, git(inner, 'rev-parse', '--git-path', 'info/exclude').trim()), rules);
}

function excludedBy(exclude: string[], paths: string[]) {
  const meanings = { 'lib/': /(^|\/)lib\//, '*.txt': /\.txt$/, '/src/a.ts': /^src\/a\.ts$/ };
  return paths.filter((path) => exclude.some((pattern) => meanings[pattern].test(path)));
}

// Windows does not let a folder be renamed while it is read.
test.runIf(process.platform !== 'win32')(
  'while another process swaps a folder for a link, no outside byte is read, found or compared',
  async () => {
    const { app, root, raw } = sourceRepository({ 'src/a.txt': 'old\n' });
    writeTree(app, { 'src/a.txt': 'text inside\n' });
    symlinkSync(writeTree(root('outside'), { 'a.txt': `text ${canary}\n` }), root('link'));
    const swapping = `
    const { renameSync } = require('node:fs');
    const [place, ...both] = process.argv.slice(1);
    console.log('ready');
    for (;;) for (const at of [0, 1]) {
      renameSync(place, both[at]);
      renameSync(both[1 - at], place);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() / 5);
    }`;
    const swapper = spawn(process.execPath, ['-e', swapping, join(app, 'src'), root('folder'), root('link')]);
    onTestFinished(async () => {
      if (swapper.kill()) await once(swapper, 'exit');
    });
    await once(swapper.stdout, 'data');

    const outcomes = { read: 0, refused: 0 };
    for (let round = 0; round < 4000 || Math.min(outcomes.read, outcomes.refused) < 50; round++) {
      const read = await raw('read_file', { project_id: 'app', path: 'src/a.txt' });
      outcomes[read.isError ? 'refused' : 'read']++;
      const slower = round % 50 === 0 && [
        await raw('search_in_project', { project_id: 'app', query: 'text' }),
        await raw('get_git_diff', { project_id: 'app' }),
      ];
      expect(JSON.stringify([read, slower])).not.toContain(canary);
    }
  },
);
