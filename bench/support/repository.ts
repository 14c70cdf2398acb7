import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

export const git = (root: string, ...args: string[]) =>
  execFileSync(
    'git',
    ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', '-c', 'gc.auto=0', ...args],
    {
      cwd: root,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
      env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' },
    },
  );

/** Commits what is in a folder, then changes a few files and adds one. Returns the number committed. */
export function commitAndChange(root: string): number {
  git(root, 'init', '--quiet');
  git(root, 'add', '--all');
  git(root, 'commit', '--quiet', '--message', 'Add everything');
  const files = git(root, 'ls-files', '-z').split('\0');
  for (const file of files.filter((name) => /\.[jt]s$/.test(name)).slice(0, 20))
    appendFileSync(join(root, file), '\n// changed\n');
  writeFileSync(join(root, 'new.js'), '// new\n');
  return files.length - 1;
}

/** Real code by many hands: the text files of this checkout's dependencies, as one project's source. */
export function copyRealTree(root: string): string {
  const packages = realpathSync('node_modules');
  const isWanted = (path: string) =>
    basename(path) !== 'node_modules' && !/\.(node|wasm|exe|map)$|-linux-|\/bin$/.test(path);
  for (const name of readdirSync(packages).filter((each) => !each.startsWith('.'))) {
    cpSync(join(packages, name), join(root, name), {
      recursive: true,
      filter: (path) => isWanted(path.slice(packages.length)),
    });
  }
  return root;
}
