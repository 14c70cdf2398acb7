import type { Command } from 'commander';
import { admitsAnyLocal } from '../../mcp/access/caller.ts';
import type { Grant } from '../../mcp/access/grants.ts';
import { ownerPasswordFile } from '../../mcp/access/owner-password.ts';
import type { Core } from '../../mcp/core.ts';
import { StewardError } from '../../mcp/errors.ts';
import { jsonOption, report } from '../report.ts';
import { withCore } from '../with-core.ts';

export function addGrantsCommands(program: Command): void {
  program
    .command('grants')
    .description('list who has access, to what, and when they last used it')
    .option(...jsonOption)
    .action((_options: unknown, command: Command) =>
      withCore(command, (core) => {
        const grants = core.grants().list();
        const lines = grants.flatMap((grant) => linesOf(grant, core));
        report(command, { grants }, [
          ...(grants.length > 0 ? lines : ['There are no grants.']),
          beyondGrants(core),
        ]);
      }),
    )
    .command('revoke')
    .argument('<id>', "a grant's ID")
    .description("end one client's access, from its next request")
    .action((id: string, _options: unknown, command: Command) =>
      withCore(command, (core) => {
        if (!core.grants().revoke(id))
          throw new StewardError('not_found', 'No grant has that ID; "steward grants" lists them.');
        report(command, { revoked: 1 }, [`Revoked ${id}`]);
      }),
    );

  program
    .command('revoke-all')
    .description('end every grant, in a running server too')
    .option(...jsonOption)
    .action((_options: unknown, command: Command) =>
      withCore(command, (core) => {
        const revoked = core.grants().revokeAll();
        report(command, { revoked }, [`Grants revoked: ${revoked}`, beyondGrants(core)]);
      }),
    );

  program
    .command('rotate-password')
    .description('replace the owner password and end every grant, in a running server too')
    .option(...jsonOption)
    .action((_options: unknown, command: Command) =>
      withCore(command, (core) => {
        const revoked = core.rotatePassword();
        const password_file = ownerPasswordFile(core.settings.stateFolder);
        report(command, { revoked, password_file }, [
          `The new owner password is in ${password_file}`,
          `Grants revoked: ${revoked}`,
          beyondGrants(core),
        ]);
      }),
    );
}

function linesOf(
  { id, kind, name, scopes, projectIds, remote, issuer, createdAt, lastUsedAt }: Grant,
  core: Core,
): string[] {
  const { byId } = core.projects.current();
  const projects = projectIds?.map((projectId) => byId.get(projectId)?.name ?? projectId).join(', ');
  const minute = (time: number): string => `${new Date(time).toISOString().slice(0, 16)}Z`;
  return [
    `${id}  ${name}`,
    `  Kind:     ${kind}, ${issuer ?? (remote ? 'local and remote' : 'local only')}`,
    `  Scopes:   ${scopes.join(' ')}`,
    `  Projects: ${projects ?? 'all'}`,
    `  Created ${minute(createdAt)}, ${lastUsedAt ? `last used ${minute(lastUsedAt)}` : 'never used'}`,
  ];
}

function beyondGrants({ settings }: Core): string {
  const callers = [
    'stdio clients',
    settings.values.auth_token && 'MCP_AUTH_TOKEN',
    admitsAnyLocal(settings.values) && 'local requests (MCP_REQUIRE_AUTH)',
  ];
  return `These need no grant and cannot be revoked: ${callers.filter(Boolean).join(', ')}.`;
}
