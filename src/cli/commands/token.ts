import { type Command, Option } from 'commander';
import { enabledScopes, type Scope, scopes } from '../../mcp/access/scopes.ts';
import { jsonOption, report } from '../report.ts';
import { withCore } from '../with-core.ts';

interface TokenOptions {
  scope?: Scope[];
  project?: string[];
  remote?: true;
}

export function addTokenCommands(program: Command): void {
  program
    .command('token')
    .description('access tokens for HTTP clients')
    .command('create')
    .argument('<name>', 'the client that will use it')
    .description('create an access token and print it, once')
    .addOption(
      new Option('--scope <scopes...>', 'what it may do (default: all that is switched on now)').choices(
        scopes,
      ),
    )
    .option('--project <projects...>', 'the projects that it may see (default: all)')
    .option('--remote', 'let it work through a remote route too')
    .option(...jsonOption)
    .action((name: string, { scope, project, remote }: TokenOptions, command: Command) =>
      withCore(command, (core) => {
        core.setUp();
        const { grant, token } = core.grants().createAccessToken({
          name,
          scopes: scope ?? enabledScopes(core.settings.values, core.projects.current().registrations),
          projectIds: project?.map((reference) => core.projects.registrationOf(reference).id) ?? null,
          remote: remote ?? false,
        });
        console.error(
          `Grant ${grant.id} may use ${grant.scopes.join(', ')}. Send the token as "Authorization: Bearer TOKEN".`,
        );
        report(command, { ...grant, token }, [token]);
      }),
    );
}
