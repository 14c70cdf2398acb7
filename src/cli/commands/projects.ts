import type { Command } from 'commander';
import type { Core } from '../../mcp/core.ts';
import { StewardError } from '../../mcp/errors.ts';
import { absolutePath, fold, realPath } from '../../mcp/paths.ts';
import { discover } from '../../mcp/projects/discovery.ts';
import { isProblem } from '../../mcp/projects/problem.ts';
import { projectIdOf } from '../../mcp/projects/project.ts';
import { everyProject } from '../../mcp/projects/projects.ts';
import type { Registration } from '../../mcp/projects/registration.ts';
import { jsonOption, report } from '../report.ts';
import { withCore } from '../with-core.ts';

export function addProjectsCommands(program: Command): void {
  const projects = program
    .command('projects')
    .description('list the registered projects, with the reason for each that shares nothing')
    .option(...jsonOption)
    .action((_options: unknown, command: Command) => withCore(command, (core) => list(command, core)));

  projects
    .command('add')
    .argument('<path>', "a project's folder")
    .description('share the decisions and open items of a folder')
    .option('--source', 'share its source and git history too')
    .option('--accept-plain', 'accept a managed project that has lost its marker as a plain one')
    .action(
      (path: string, { source, acceptPlain }: { source?: true; acceptPlain?: true }, command: Command) =>
        withCore(command, (core) => {
          core.setUp();
          const id = core.projectsEditor.add(path);
          if (source) core.projectsEditor.update(id, { share: 'source' });
          if (acceptPlain) core.projects.acceptAsPlain(id);
          const added = describe(core.projects.registrationOf(id));
          report(command, added, linesOf(added));
          if (added.problem) process.exitCode = 1;
        }),
    );

  projects
    .command('remove')
    .argument('<path>', "a project's folder, name or ID")
    .description('stop sharing a project; its files are not touched')
    .action((path: string, _options: unknown, command: Command) =>
      withCore(command, async (core) => {
        const { id, root } = registered(core, path);
        core.projectsEditor.remove(id);
        await core.sweepIndexes();
        report(command, { id, root }, [`Removed ${root}`]);
      }),
    );
}

function registered({ projects }: Core, reference: string): Registration {
  const { problem, byId, byReference } = projects.current();
  if (problem) throw new StewardError('invalid_settings', problem);
  const atPath = byId.get(projectIdOf(realPath(absolutePath(reference, process.cwd()))));
  const [match, another] = atPath ? [atPath] : (byReference.get(fold(reference)) ?? []);
  if (match && !another) return match;
  const cause = match ? 'Several projects have that name' : 'No such project is registered';
  throw new StewardError('not_found', `${cause}; "steward projects" lists each folder and ID.`);
}

interface Described extends Pick<Registration, 'id' | 'name' | 'root'> {
  share: string;
  skill: string | null;
  version: string | null;
  problem: string | null;
}

function describe(registration: Registration): Described {
  const { id, name, root, entry } = registration;
  const checked = registration.check();
  const { skill = null, version = null } = isProblem(checked) ? {} : checked.layout;
  return {
    id,
    name,
    root,
    share: entry.share,
    skill,
    version,
    problem: isProblem(checked) ? checked.message : null,
  };
}

function linesOf({ id, root, share, skill, version, problem }: Described): string[] {
  const layout = version ? `${skill} ${version}` : skill;
  return [`${id}  ${root}`, `  ${problem ? `Not shared. ${problem}` : `${layout}, shared as ${share}`}`];
}

/** What is shared and what is not, for the owner to read. */
export function projectLines(core: Core): string[] {
  const { problem, registrations } = core.projects.current();
  if (problem) return [`Nothing is shared. ${problem}`];
  if (registrations.length === 0) return ['No project is registered. Add one: steward projects add FOLDER'];
  return registrations.map(describe).flatMap(linesOf);
}

function list(command: Command, core: Core): void {
  const current = core.projects.current();
  const { discovery } = discover(current, everyProject);
  report(
    command,
    { discovery, problem: current.problem, projects: current.registrations.map(describe) },
    projectLines(core),
  );
  if (discovery.status === 'partial' || discovery.status === 'config_error') process.exitCode = 1;
}
