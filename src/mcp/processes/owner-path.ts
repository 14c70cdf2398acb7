import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Environment } from './environment.ts';
import { runBriefly } from './run-briefly.ts';

const shellPaths = new Map<string, Promise<string>>();

/**
 * The folders in which the owner's terminal finds programs. An app started from the Dock or at login
 * lacks most of them. Relative entries are dropped: they would run a program from inside a project.
 */
export async function ownerPath(env: Environment = process.env): Promise<string[]> {
  const inherited = (env.PATH ?? '').split(delimiter);
  if (process.platform === 'win32') return inherited.filter(isAbsolute);
  const fromShell = env.SHELL && !env.TERM ? await loginShellPath(env.SHELL, env) : '';
  const usual = ['/opt/homebrew/bin', '/usr/local/bin', '/home/linuxbrew/.linuxbrew/bin'];
  const own = join(env.HOME ?? homedir(), '.local/bin');
  return [...new Set([...fromShell.split(delimiter), ...inherited, ...usual, own])].filter(isAbsolute);
}

/** Asked once, because a shell's start-up files can take seconds. `env` prints alike in every shell. */
function loginShellPath(shell: string, env: Environment): Promise<string> {
  const path =
    shellPaths.get(shell) ??
    runBriefly(shell, ['-i', '-l', '-c', 'echo; /usr/bin/env'], { env }).then(
      ({ stdout }) => /^PATH=(.*)$/m.exec(stdout)?.[1] ?? '',
    );
  shellPaths.set(shell, path);
  return path;
}
