import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { rgPath } from '@vscode/ripgrep';
import { call, overStdio } from '../support/connection.ts';
import { interleaved, mustBe } from '../support/measure.ts';
import { commitAndChange, copyRealTree, git } from '../support/repository.ts';
import { stateFor, stewardStdio } from '../support/servers.ts';
import { atMost, figure, table, times } from '../support/table.ts';

export async function source(scratch: string) {
  const root = copyRealTree(join(scratch, 'tree'));
  const files = commitAndChange(root);
  const server = await overStdio(stewardStdio(stateFor(scratch, [{ path: root, share: 'source' }])));
  const row = table(`A real tree of ${figure(files)} files, over stdio`, [
    'Operation',
    'Steward',
    'Bare program',
    'Ratio',
    'Target',
    '',
  ]);
  const ask = (tool: string, given = {}) => call(server, tool, { project_id: 'tree', ...given });
  const ripgrep = (...args: string[]) =>
    spawnSync(rgPath, ['--hidden', '--glob=!.git', ...args, '.'], { cwd: root, maxBuffer: 2 ** 30 });
  const grep = (name: string, query: string, isFound: boolean) => [
    `\`search_in_project\`, ${name}`,
    async () =>
      mustBe(
        (await ask('search_in_project', { query })).matches.length > 0 === isFound,
        `matches of ${query}`,
      ),
    () => ripgrep('-niF', query),
    1.3,
  ];

  for (const [name, ours, bare, target] of [
    grep('absent', 'no such text anywhere', false),
    grep('rare', 'crisismerge', true),
    grep('common', 'deprecated', true),
    [
      '`get_git_status`',
      () => ask('get_git_status'),
      () => git(root, 'status', '--porcelain=v2', '--branch'),
      1.5,
    ],
    ['`get_git_diff`', () => ask('get_git_diff'), () => git(root, 'diff')],
    ['`get_git_log`', () => ask('get_git_log'), () => git(root, 'log')],
    ['`list_project_files`', () => ask('list_project_files'), () => ripgrep('--files')],
  ]) {
    const [steward, program] = await interleaved(20, ours, bare);
    const ratio = steward.median / program.median;
    row(name, times(steward), times(program), ...(target ? atMost(ratio, target) : [`${figure(ratio)}x`]));
  }
  await server.close();
}
