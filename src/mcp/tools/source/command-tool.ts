import * as z from 'zod';
import { StewardError } from '../../errors.ts';
import { maskText } from '../../files/masking.ts';
import { allowedCommands } from '../../source/commands/allowed.ts';
import { type Output, Transcript } from '../../source/commands/transcript.ts';
import { projectRef } from '../arguments.ts';
import type { Call } from '../call.ts';
import { defineTool } from '../tool.ts';
import { gitDiff, gitStatus } from './git-tools.ts';

/** Git itself would print hidden files, so these lines are answered from what the git tools show. */
const filtered = new Map<string, (call: Call, projectId: string) => Promise<Output>>([
  ['git status', statusOutput],
  ['git diff', diffOutput],
]);

async function statusOutput(call: Call, projectId: string): Promise<Output> {
  const { branch, files } = await gitStatus(call, projectId);
  const lines = files.map(({ path, status, staged, unstaged }) => {
    const stage = unstaged ? ' (partly staged)' : ' (staged)';
    return `${status}${staged ? stage : ''}: ${path}\n`;
  });
  const transcript = new Transcript(call.settings.max_output_bytes);
  transcript.add(Buffer.from(`${branch ? `On branch ${branch}` : 'On no branch'}\n${lines.join('')}`));
  return transcript.read();
}

async function diffOutput(call: Call, projectId: string): Promise<Output> {
  const { diff, masked, next_offset } = await gitDiff(call, projectId, { staged: false, path: '' }, 0);
  return { truncated: next_offset !== null, masked, output: diff };
}

export const runProjectCommand = defineTool({
  name: 'run_project_command_from_allowlist',
  title: 'Run an allowed command',
  description:
    "Run one of the command lines that the owner allows in a project, such as its tests. This runs the project's own code. If running is true, make the same call again to collect the result.",
  scope: 'commands:run',
  writes: { destructive: true, openWorld: true },
  input: z.object({
    project_id: projectRef,
    command: z
      .string()
      .max(2000)
      .describe('Exactly a line that list_allowed_repositories gives for the project.'),
  }),
  output: z.object({
    running: z.boolean(),
    exit_code: z.number().nullable().describe('Null while it runs, and when it was ended.'),
    timed_out: z.boolean(),
    truncated: z.boolean(),
    masked: z.boolean(),
    output: z.string(),
  }),
  run: async ({ project_id, command }, call) => {
    const project = call.project(project_id);
    const allowed = allowedCommands(project.entry);
    // A client knows a line that holds a credential only in its masked form.
    const line = allowed.find((each) => maskText(each) === command);
    call.trail.touched(project, `$ ${command}`);
    if (line === undefined) {
      const lines = JSON.stringify(allowed.map(maskText));
      throw new StewardError('not_allowed', `That command is not allowed here; use exactly one of ${lines}.`);
    }
    const answer = filtered.get(line.split(/\s+/).join(' '));
    if (answer)
      return { running: false, exit_code: 0, timed_out: false, ...(await answer(call, project.id)) };
    return call.features.commands().run(project, line, call.settings, call.signal);
  },
});
