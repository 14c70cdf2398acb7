import { devNull } from 'node:os';
import { dirname, relative, sep } from 'node:path';
import { StewardError } from '../../errors.ts';
import { workTreeOf } from '../../files/git-folders.ts';
import { allowedEnvironment } from '../../processes/environment.ts';
import { findExecutable } from '../../processes/find-executable.ts';
import { ownerPath } from '../../processes/owner-path.ts';
import { allRecordsOf, bytesOf, outputOf } from '../program.ts';
import type { Scene } from '../scene.ts';

const configLocations = ['XDG_CONFIG_HOME', 'GIT_CONFIG_GLOBAL', 'GIT_CONFIG_SYSTEM', 'GIT_CONFIG_NOSYSTEM'];

const inertEnvironment = {
  LC_ALL: 'C',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_LITERAL_PATHSPECS: '1',
  // A partial clone fetches what it lacks, through whatever program its remote names.
  GIT_NO_LAZY_FETCH: '1',
  GIT_ALLOW_PROTOCOL: 'none',
};

// Before 2.36, `core.fsmonitor=false` names a program; the empty value is off in every version.
const inertSettings = ['core.fsmonitor=', `core.hooksPath=${devNull}`, 'log.follow=false'];

// A branch, tag or hash with `~` and `^` steps. No option, range, reflog or `commit:path` fits.
const revisionForm = /^(?!.*\.\.)[\p{L}\p{N}_@][\p{L}\p{M}\p{N}_./@#+~^-]*$/u;

let found: { path: string | undefined; program: string } | undefined;

async function findGit(): Promise<string> {
  const path = process.env.PATH;
  if (found && found.path === path) return found.program;
  const program = await findExecutable(['git'], await ownerPath());
  if (!program)
    throw new StewardError('unavailable', 'Git is not installed; the file tools work without it.');
  found = { path, program };
  return program;
}

/** Git, for reading only: it takes no lock, and starts no program that a configuration names. */
export class Repository {
  readonly scene: Scene;
  readonly #program: string;
  readonly #top: string;
  readonly #depth: number;
  #conversionConfig: Promise<Map<string, string>> | undefined;

  private constructor(scene: Scene, program: string, top: string) {
    this.scene = scene;
    this.#program = program;
    this.#top = top;
    this.#depth = relative(top, scene.project.root).split(sep).filter(Boolean).length;
  }

  static async open(scene: Scene): Promise<Repository> {
    const top = workTreeOf(scene.project.root);
    if (top === null) throw noRepository();
    return new Repository(scene, await findGit(), top);
  }

  get isSubfolder(): boolean {
    return this.#depth > 0;
  }

  /** The project's name for a path that git gives from the top, when asked about `.` alone. */
  inProject(path: string): string {
    return this.isSubfolder ? path.split('/').slice(this.#depth).join('/') : path;
  }

  /** With `mayMiss`, exit code 1 is git's way to say that it found nothing. */
  run(
    args: string[],
    options: { settings?: string[]; input?: string[]; mayMiss?: true } = {},
  ): AsyncGenerator<Buffer> {
    const settings = [...inertSettings, ...(options.settings ?? [])].flatMap((setting) => ['-c', setting]);
    return outputOf({
      program: this.#program,
      // `core.worktree` could name any folder, and a broken `.git` would pass the search upwards.
      args: ['--no-pager', `--work-tree=${this.#top}`, ...settings, ...args],
      env: {
        ...allowedEnvironment(process.env, configLocations),
        ...inertEnvironment,
        GIT_CEILING_DIRECTORIES: dirname(this.#top),
      },
      cwd: this.scene.project.root,
      signal: this.scene.signal,
      input: options.input,
      judge: (exitCode, stderr) => {
        if (exitCode !== 0 && !(exitCode === 1 && options.mayMiss)) throw explain(stderr);
      },
    });
  }

  /** The `filter.*` and `core.autocrlf` settings. One without a value is true, and the last of a name wins. */
  conversionConfig(): Promise<Map<string, string>> {
    const query = ['config', '-z', '--get-regexp', '^(filter\\.|core\\.autocrlf$)'];
    this.#conversionConfig ??= allRecordsOf(this.run(query, { mayMiss: true })).then((records) => {
      const settings = records.map((record) => record.split('\n'));
      return new Map(settings.map(([key = '', value = 'true']) => [key, value]));
    });
    return this.#conversionConfig;
  }

  /** Settings that switch off each filter, which git would run on any file whose time has changed. */
  async withoutFilters(): Promise<string[]> {
    const keys = [...(await this.conversionConfig()).keys()].filter((key) => key.startsWith('filter.'));
    if (keys.some((key) => /[=\uFFFD]/.test(key))) {
      throw new StewardError(
        'unavailable',
        'This repository has a filter whose name keeps it from being switched off; its owner can rename it.',
      );
    }
    return keys.map((key) => `${key}=`);
  }

  /** The commit that a revision names, or null. */
  async commit(revision: string): Promise<string | null> {
    if (!revisionForm.test(revision)) {
      throw new StewardError(
        'invalid_input',
        'Name one commit, by a branch, tag or hash such as main or HEAD~2.',
      );
    }
    const output = this.run(['rev-parse', '--verify', '--quiet', `${revision}^{commit}`], { mayMiss: true });
    return (await bytesOf(output)).toString().trim() || null;
  }
}

function noRepository(): StewardError {
  return new StewardError('not_found', 'This project is not in a git repository; the file tools still work.');
}

function explain(stderr: string): StewardError {
  if (/not a git repository/i.test(stderr)) return noRepository();
  if (/promisor remote|lazy fetching/.test(stderr)) {
    return new StewardError(
      'unavailable',
      'This partial clone lacks those versions, and Steward fetches nothing; try a later commit.',
    );
  }
  return new StewardError(
    'unavailable',
    /dubious ownership|unsafe repository/.test(stderr)
      ? "Git distrusts this repository, which belongs to another user; its owner can list it in git's safe.directory."
      : 'Git could not read this repository; its owner can run git status there to see why.',
  );
}
