import type { Command } from 'commander';
import { ownerPasswordFile } from '../../mcp/access/owner-password.ts';
import { jsonOption, report } from '../report.ts';
import { withCore } from '../with-core.ts';

export function addSetupCommand(program: Command): void {
  program
    .command('setup')
    .description('create the state folder, the projects file and the owner password, where missing')
    .option(...jsonOption)
    .action((_options: unknown, command: Command) =>
      withCore(command, (core) => {
        core.setUp();
        const { state_dir, projects_file } = core.settings.values;
        const password_file = ownerPasswordFile(state_dir);
        report(command, { state_dir, projects_file, password_file }, [
          `State folder:   ${state_dir}`,
          `Projects file:  ${projects_file}`,
          `Owner password: ${password_file}`,
          'Next: steward projects add FOLDER, then steward serve',
        ]);
      }),
    );
}
