import { dirname, join, resolve } from 'node:path';
import { statIfThere } from '../storage/signature.ts';
import { readRuleFile } from './rule-file.ts';

/** The top of the working tree that a folder lies in, or null outside any repository. */
export function workTreeOf(folder: string): string | null {
  if (statIfThere(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? null : workTreeOf(dirname(folder));
}

/** A linked worktree or submodule has a `.git` file that names its own folder, which may name a shared one. */
export function gitFoldersOf(top: string): { own: string; common: string } {
  const dotGit = join(top, '.git');
  const own = resolve(top, /^gitdir: (.+)/.exec(readRuleFile(dotGit)?.text ?? '')?.[1] ?? dotGit);
  return { own, common: resolve(own, readRuleFile(join(own, 'commondir'))?.text?.trim() ?? '.') };
}
