import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { absolutePath } from '../paths.ts';
import { readRuleFile } from './rule-file.ts';

const setting =
  /^[ \t]*(?:\[[^\n]*?\][ \t]*)?(excludesfile|path)[ \t]*=((?:"(?:\\.|[^"\\\n])*"|\\.|[^"\\#;\n])*)/gim;

/**
 * Every file that `core.excludesFile` could name, whichever include applies. The configuration is read
 * here because what is hidden must not depend on git being installed.
 */
export function personalIgnoreFiles(top: string, repositoryConfigs: readonly string[]): string[] {
  const { XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL, GIT_CONFIG_SYSTEM, GIT_CONFIG_NOSYSTEM } = process.env;
  const folder = join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'git');
  const configs = new Set([
    ...(GIT_CONFIG_NOSYSTEM ? [] : [GIT_CONFIG_SYSTEM ?? '/etc/gitconfig']),
    ...(GIT_CONFIG_GLOBAL ? [GIT_CONFIG_GLOBAL] : [join(folder, 'config'), join(homedir(), '.gitconfig')]),
    ...repositoryConfigs,
  ]);
  const files = new Set([join(folder, 'ignore')]);
  for (const config of configs) {
    for (const [, key = '', written = ''] of readRuleFile(config)?.text?.matchAll(setting) ?? []) {
      const value = written.trim().replace(/\\(.)|"/g, '$1');
      if (key.toLowerCase() === 'path') configs.add(absolutePath(value, dirname(config)));
      else files.add(absolutePath(value, top));
    }
  }
  return [...files];
}
