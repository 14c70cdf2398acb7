import { type Command, Option } from 'commander';
import type { Core, CoreOptions } from '../../mcp/core.ts';
import { StewardError } from '../../mcp/errors.ts';
import { routes } from '../../mcp/settings/schema.ts';
import { serveHttp } from '../serve-http.ts';
import { interrupted, withCore } from '../with-core.ts';

interface ServeOptions {
  source?: true;
  route?: string;
  port?: string;
}

export function addServeCommands(program: Command): void {
  const serving = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .argument('[folders...]', 'share these in place of the projects file, for this run')
      .option('--source', 'share the source and git history of the named folders too');

  serving('serve', 'serve in the foreground, until interrupted')
    .addOption(new Option('--route <route>', 'how remote clients arrive').choices(routes))
    .option('--port <port>', 'the loopback port')
    .action((folders: string[], options: ServeOptions, command: Command) =>
      withCore(
        command,
        (core) => (core.settings.values.transport === 'stdio' ? serveStdio(core) : serveHttp(command, core)),
        coreOptions(folders, options),
      ),
    );

  serving('stdio', 'serve one client over standard input and output').action(
    (folders: string[], options: ServeOptions, command: Command) =>
      withCore(command, serveStdio, coreOptions(folders, options)),
  );
}

function coreOptions(
  paths: string[],
  { source, route, port }: ServeOptions,
): Pick<CoreOptions, 'flags' | 'folders'> {
  if (source && paths.length === 0) {
    throw new StewardError(
      'invalid_input',
      '--source needs the folders that it applies to; registered projects have their own level.',
    );
  }
  return {
    flags: { route, port },
    folders: paths.length > 0 ? { paths, share: source ? 'source' : 'governance' } : undefined,
  };
}

async function serveStdio(core: Core): Promise<void> {
  const served = core.serveStdio();
  const { problem } = core.projects.current();
  if (problem) core.log.warn(`Nothing is shared. ${problem}`);
  core.watch();
  await Promise.race([served, interrupted()]);
  process.stdin.destroy();
}
