import { delimiter, resolve, win32 } from 'node:path';
import { StewardError } from '../../errors.ts';
import { allowedEnvironment, type Environment } from '../../processes/environment.ts';
import { findExecutable } from '../../processes/find-executable.ts';
import { ownerPath } from '../../processes/owner-path.ts';
import { statIfThere } from '../../storage/signature.ts';

export interface Launch {
  program: string;
  args: string[];
  windowsVerbatimArguments?: true;
}

/** Where toolchains are kept. None of these holds a secret. */
const toolchains = [
  ...['JAVA_HOME', 'M2_HOME', 'MAVEN_HOME', 'GRADLE_USER_HOME', 'ANDROID_HOME', 'DOTNET_ROOT'],
  ...['GOROOT', 'GOPATH', 'CARGO_HOME', 'RUSTUP_HOME', 'R_HOME', 'R_LIBS', 'R_LIBS_USER'],
  ...['NVM_DIR', 'VOLTA_HOME', 'PNPM_HOME', 'PYENV_ROOT', 'VIRTUAL_ENV', 'CONDA_PREFIX'],
  ...['XDG_CACHE_HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME'],
];

/** Words are parted by spaces, and quotes keep them together. Nothing else has a meaning. */
function wordsOf(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

export async function launchOf(line: string, root: string): Promise<Launch & { env: Environment }> {
  const [name = '', ...args] = wordsOf(line);
  const path = await ownerPath();
  // Only a name with a slash is looked for in the project, which could otherwise supply its own `npm`.
  const [file, folders] = /[/\\]/.test(name) ? [resolve(root, name), ['']] : [name, path];
  const program =
    process.platform === 'win32' ? findOnWindows(file, folders) : await findExecutable([file], folders);
  if (!program) {
    throw new StewardError(
      'not_found',
      `${name} is not installed or cannot be run; only the owner can mend that.`,
    );
  }
  const inherited = Object.entries(allowedEnvironment(process.env, toolchains));
  const env = Object.fromEntries(inherited.filter(([variable]) => variable.toUpperCase() !== 'PATH'));
  return {
    ...(/\.(cmd|bat)$/i.test(program) && process.platform === 'win32'
      ? throughCmd(program, args)
      : { program, args }),
    // CI keeps test runners from waiting for changes or for a key.
    env: { ...env, PATH: path.join(delimiter), CI: 'true', NO_COLOR: '1' },
  };
}

function findOnWindows(name: string, folders: string[]): string | undefined {
  const names = /\.(exe|cmd|bat)$/i.test(name) ? [name] : ['.exe', '.cmd', '.bat'].map((end) => name + end);
  const paths = folders.flatMap((folder) => names.map((each) => win32.join(folder, each)));
  return paths.find((path) => statIfThere(path) !== undefined);
}

/** Only cmd.exe runs a `.cmd` launcher. It is given nothing that it would interpret inside quotes. */
export function throughCmd(launcher: string, args: string[]): Launch {
  const words = [launcher, ...args];
  if (words.some((word) => /["%\r\n]/.test(word))) {
    throw new StewardError(
      'not_allowed',
      'A .cmd launcher cannot be given " or %; the owner can reword the command.',
    );
  }
  const line = words.map((word) => (/^[\w./:-]+$/.test(word) ? word : `"${word.replace(/\\+$/, '$&$&')}"`));
  return {
    program: win32.join(process.env.SYSTEMROOT ?? 'C:\\Windows', 'System32', 'cmd.exe'),
    args: ['/d', '/v:off', '/s', '/c', `"${line.join(' ')}"`],
    windowsVerbatimArguments: true,
  };
}
