import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { home, open } from './steward.ts';
import { type Tree, writeTree } from './tree.ts';

/** Keeps git, and Steward's reading of ignore rules, away from this machine's configuration. */
export function ownGitConfig(folder: string) {
  return {
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: join(folder, 'gitconfig'),
    XDG_CONFIG_HOME: join(folder, 'config'),
  };
}

export function git(cwd: string, ...args: string[]) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'gc.auto=0'];
  return execFileSync('git', [...identity, '-c', 'protocol.file.allow=always', ...args], {
    cwd,
    // Git knows /dev/null by that name on Windows too.
    env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null' },
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 1 << 26,
  });
}

/** Writes files and commits everything, ignored or not. */
export function commit(root: string, subject: string, tree: Tree = {}) {
  writeTree(root, tree);
  git(root, 'add', '--all', '--force');
  git(root, 'commit', '--quiet', '--allow-empty', '-m', subject);
}

export function initRepository(root: string, tree: Tree = {}) {
  git(writeTree(root, tree), 'init', '--quiet', '--initial-branch=main');
  commit(root, 'Start');
  return root;
}

/** One project, `app`, shared as source. `ask` and `refused` name it for the caller. */
export function sourceProject(tree: Tree, entry: object = {}, environment: NodeJS.ProcessEnv = {}) {
  const place = home({ app: tree }, { app: { share: 'source', ...entry } });
  for (const [name, value] of Object.entries(ownGitConfig(place.folder))) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  const steward = open(place, environment);
  const ask = (name: string, given = {}) => steward.call(name, { project_id: 'app', ...given });
  return {
    ...steward,
    app: place.root('app'),
    ask,
    refused: (name: string, given = {}) => steward.refusal(name, { project_id: 'app', ...given }),
    listed: async (given = {}) => pathsOf((await ask('list_project_files', { limit: 2000, ...given })).files),
  };
}

/** The same, with its files committed. */
export function sourceRepository(...given: Parameters<typeof sourceProject>) {
  const project = sourceProject(...given);
  initRepository(project.app);
  return project;
}

export const pathsOf = (items: { path: string }[]) => items.map(({ path }) => path);

/** Has the shape of a provider's key, and is put together here so that no scanner takes it for one. */
export const keyOf = (letter: string) => ['sk', 'proj', letter.repeat(32)].join('-');
export const maskedKey = '*'.repeat(keyOf('a').length);
