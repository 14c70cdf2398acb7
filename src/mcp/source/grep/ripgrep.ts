import { StewardError } from '../../errors.ts';
import { allowedEnvironment } from '../../processes/environment.ts';
import { type Input, outputOf } from '../program.ts';
import type { Scene } from '../scene.ts';

export interface Pattern {
  /** In ripgrep's syntax. */
  source: string;
  caseSensitive: boolean;
}

export async function* ripgrep(
  scene: Scene,
  pattern: Pattern,
  args: string[],
  input?: Input,
): AsyncGenerator<Buffer> {
  // The command's bundle is CommonJS, and Node 20 cannot `require` this ES module.
  const { rgPath } = await import('@vscode/ripgrep');
  const common = ['--no-config', '--no-messages', '--crlf', pattern.caseSensitive ? '-s' : '-i'];
  yield* outputOf({
    // A program cannot be started from inside the packaged app's archive.
    program: rgPath.replace(/\bapp\.asar(?=[/\\])/, 'app.asar.unpacked'),
    args: [...common, `--regexp=${pattern.source}`, ...args, '--', input ? '-' : '.'],
    cwd: scene.project.root,
    env: allowedEnvironment(process.env),
    signal: scene.signal,
    input,
    judge: (exitCode, stderr) => {
      if (exitCode === null) throw new StewardError('unavailable', 'The search was ended; try again.');
      // Code 2 also follows an unreadable file, of which --no-messages leaves no word.
      if (exitCode !== 2 || stderr === '') return;
      const cause = /^error: (.*)/m.exec(stderr)?.[1] ?? stderr.replace(/^rg: /, '').split('\n')[0];
      throw new StewardError(
        'invalid_input',
        `The pattern cannot be used (${cause}); correct it, or set regex to false.`,
      );
    },
  });
}
