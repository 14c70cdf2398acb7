import { Command, CommanderError } from 'commander';
import { messageOf, StewardError } from '../mcp/errors.ts';
import { version } from '../mcp/version.ts';
import { addDoctorCommand } from './commands/doctor.ts';
import { addGrantsCommands } from './commands/grants.ts';
import { addProjectsCommands } from './commands/projects.ts';
import { addServeCommands } from './commands/serve.ts';
import { addSetupCommand } from './commands/setup.ts';
import { addTokenCommands } from './commands/token.ts';
import { addTunnelCommands } from './commands/tunnel.ts';

const program = new Command('steward')
  .description('Let MCP clients read the decisions and open items of your projects.')
  .version(version)
  .option('--config <file>', 'a settings file; .env, the projects file and .runtime are beside it')
  .configureHelp({ showGlobalOptions: true })
  .addHelpText('after', '\nExit codes: 0 done, 1 failed or found a problem, 2 bad arguments or settings.')
  .hook('preAction', (_program, { args }) => {
    // An unset variable leaves one, and as a folder it would share the working directory.
    if (args.includes(''))
      throw new StewardError('invalid_input', 'An argument is empty; fill it in or leave it out.');
  })
  .exitOverride();

addServeCommands(program);
addSetupCommand(program);
addProjectsCommands(program);
addTokenCommands(program);
addGrantsCommands(program);
addTunnelCommands(program);
addDoctorCommand(program);

// Left to itself, commander reads the arguments differently when the desktop app is the runtime.
program.parseAsync(process.argv).catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  console.error(`steward: ${messageOf(error)}`);
  process.exitCode = error instanceof StewardError && error.code.startsWith('invalid_') ? 2 : 1;
});
