import { join, relative, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { workTreeOf } from './git-folders.ts';
import { readRuleFile } from './rule-file.ts';

interface Layer {
  rules: Ignore;
  /** The way down from the folder of the attributes file to the current one. */
  prefix: string;
}

const attributeLine = /^[ \t]*("[^"\n]+"|[^\s#!]\S*)[ \t](.*)/gm;
const encryptingFilter = /(^|\s)filter=\S*(crypt|sops|strongbox)/i;
const otherFilter = /(^|\s)([!-]filter(\s|$)|filter=)/;

/** What `.gitattributes` has git-crypt or its like encrypt: secrets that lie unlocked on the disk. */
export class EncryptedFiles {
  readonly #layers: readonly Layer[];

  private constructor(layers: readonly Layer[], diskFolder: string) {
    const patterns = patternsIn(readRuleFile(`${diskFolder}${sep}.gitattributes`)?.text ?? '');
    const rules = patterns.length > 0 && ignore({ allowRelativePaths: true }).add(patterns);
    this.#layers = rules ? [...layers, { rules, prefix: '' }] : layers;
  }

  /** The rules in a project's own folder, from the top of its repository down. */
  static at(root: string): EncryptedFiles {
    let folder = workTreeOf(root) ?? root;
    let files = new EncryptedFiles([], folder);
    for (const name of relative(folder, root).split(sep).filter(Boolean)) {
      folder = join(folder, name);
      files = files.inside(name, folder);
    }
    return files;
  }

  inside(name: string, diskFolder: string): EncryptedFiles {
    const layers = this.#layers.map(({ rules, prefix }) => ({
      rules,
      prefix: `${prefix}${name.normalize()}/`,
    }));
    return new EncryptedFiles(layers, diskFolder);
  }

  has(fileName: string): boolean {
    return this.#layers.some(({ rules, prefix }) => rules.ignores(prefix + fileName.normalize()));
  }
}

/** Attribute patterns are ignore patterns, and a later line wins in both. */
function patternsIn(attributes: string): string[] {
  if (!encryptingFilter.test(attributes)) return [];
  return [...attributes.normalize().matchAll(attributeLine)].flatMap(([, written = '', settings = '']) => {
    const pattern = written.replace(/^"|"$/g, '').replaceAll('[[:space:]]', ' ');
    if (encryptingFilter.test(settings)) return pattern;
    return otherFilter.test(settings) ? `!${pattern}` : [];
  });
}
