import { join, relative, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { literalPattern } from './exclusions.ts';
import { gitFoldersOf, workTreeOf } from './git-folders.ts';
import type { EntryKind } from './handle.ts';
import { personalIgnoreFiles } from './personal-ignores.ts';
import { type RuleFile, readRuleFile } from './rule-file.ts';

interface Rules {
  anyCase: Ignore;
  exact: Ignore;
}

/** One ignore file, and the way down from its folder to the current one. */
interface Layer extends Rules {
  prefix: string;
  /** Several personal files may be candidates, so none of them takes back what another hides. */
  isPersonal: boolean;
}

// What an unreadable file was meant to hide is unknown. It stays in view itself, as the clue.
const everything = '*\n!/.gitignore';
const compiled = new WeakMap<RuleFile, Rules>();

/** Git's ignore rules as they stand in one folder. Being tracked exempts no file from them. */
export class GitIgnores {
  static readonly none = new GitIgnores([]);
  /** The nearest file first. */
  readonly #layers: readonly Layer[];

  private constructor(layers: readonly Layer[]) {
    this.#layers = layers;
  }

  /** The rules in a project's own folder; null if a repository around it ignores the folder. */
  static at(root: string): GitIgnores | null {
    const top = workTreeOf(root);
    const git = top === null ? null : gitFoldersOf(top);
    const configs = git ? [join(git.common, 'config'), join(git.own, 'config.worktree')] : [];
    let folder = top ?? root;
    let rules = GitIgnores.none;
    for (const path of personalIgnoreFiles(folder, configs)) rules = rules.with(readRuleFile(path), true);
    if (git) rules = rules.with(readRuleFile(join(git.common, 'info', 'exclude')));
    rules = rules.with(readRuleFile(join(folder, '.gitignore')));
    for (const name of relative(folder, root).split(sep).filter(Boolean)) {
      if (rules.hides(name, 'directory')) return null;
      folder = join(folder, name);
      rules = rules.inside(name, folder);
    }
    return rules;
  }

  /** A rule hides a name in any letter case, and a `!` shows it only if git would too. */
  hides(name: string, kind: EntryKind): boolean {
    const entry = name.normalize() + (kind === 'directory' ? '/' : '');
    const verdict = this.#verdict(entry, 'anyCase');
    return verdict === 'hidden' || (verdict === 'shown' && this.#verdict(entry, 'exact') === 'hidden');
  }

  /** The rules in a subfolder that these do not hide. */
  inside(name: string, diskFolder: string): GitIgnores {
    const layers = this.#layers.map((layer) => {
      const path = layer.prefix + name.normalize();
      const prefix = `${path}/`;
      if (!layer.anyCase.ignores(prefix) && !layer.exact.ignores(prefix)) return { ...layer, prefix };
      // A nearer file took the folder back, and the library would go on hiding all that is in it.
      return { ...layer, ...copyOf(layer, `!${literalPattern(path, 'directory')}`), prefix };
    });
    return new GitIgnores(layers).with(readRuleFile(`${diskFolder}${sep}.gitignore`));
  }

  with(file: RuleFile | undefined, isPersonal = false): GitIgnores {
    if (!file) return this;
    const rules = compiled.get(file) ?? copyOf(null, file.text?.normalize() ?? everything);
    compiled.set(file, rules);
    // The library remembers every path it is asked about, so each use works on a copy.
    return new GitIgnores([{ ...copyOf(rules, ''), prefix: '', isPersonal }, ...this.#layers]);
  }

  #verdict(entry: string, spelling: keyof Rules): 'hidden' | 'shown' | 'unnamed' {
    let verdict: 'shown' | 'unnamed' = 'unnamed';
    for (const layer of this.#layers) {
      const { ignored, unignored } = layer[spelling].test(layer.prefix + entry);
      if (ignored) return 'hidden';
      if (unignored) verdict = 'shown';
      if (unignored && !layer.isPersonal) break;
    }
    return verdict;
  }
}

function copyOf(rules: Rules | null, more: string): Rules {
  const copy = (spelling: keyof Rules): Ignore =>
    ignore({ allowRelativePaths: true, ignoreCase: spelling === 'anyCase' })
      .add(rules?.[spelling] ?? [])
      .add(more);
  return { anyCase: copy('anyCase'), exact: copy('exact') };
}
