import { type Command, Option } from 'commander';
import { type Scope, scopes } from '../../mcp/access/scopes.ts';
import { jsonOption } from '../report.ts';
import { withCore } from '../with-core.ts';

interface InitOptions {
  id?: string;
  client?: string;
  dryRun?: true;
}

const actions = (): Promise<typeof import('./tunnel-actions.ts')> => import('./tunnel-actions.ts');

export function addTunnelCommands(program: Command): void {
  const tunnel = program.command('tunnel').description("reach ChatGPT through OpenAI's Secure MCP Tunnel");

  tunnel
    .command('init')
    .description('check the tunnel ID and the program, and save them')
    .option('--id <id>', "the tunnel's ID (default: the one that is set)")
    .option('--client <program>', 'the tunnel-client program (default: search for it)')
    .option('--dry-run', 'save nothing, and print the command that Steward runs')
    .option(...jsonOption)
    .action(({ id, client, dryRun }: InitOptions, command: Command) =>
      withCore(command, async (core) => (await actions()).init(command, core, dryRun), {
        flags: { tunnel_id: id, tunnel_client: client },
      }),
    );

  tunnel
    .command('doctor')
    .description('check the ID, the key and the program, and whether OpenAI accepts them')
    .option(...jsonOption)
    .action((_options: unknown, command: Command) =>
      withCore(command, async (core) => (await actions()).doctor(command, core)),
    );

  tunnel
    .command('run')
    .description('serve through the tunnel, until interrupted')
    .addOption(
      new Option('--scope <scopes...>', "add these to the tunnel's grant, for later runs too").choices(
        scopes,
      ),
    )
    .option('--port <port>', 'the loopback port for local clients')
    .action(({ scope = [], port }: { scope?: Scope[]; port?: string }, command: Command) =>
      withCore(command, async (core) => (await actions()).run(command, core, scope), {
        flags: { route: 'tunnel', port },
      }),
    );
}
