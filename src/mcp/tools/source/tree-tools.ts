import * as z from 'zod';
import { maskText } from '../../files/masking.ts';
import { pageOf, pagingOf } from '../../page.ts';
import { isProblem } from '../../projects/problem.ts';
import { allowedCommands } from '../../source/commands/allowed.ts';
import { pathFilter } from '../../source/path-filter.ts';
import { pageArguments, pagingFields, pathArgument, projectRef } from '../arguments.ts';
import { defineTool } from '../tool.ts';
import { sceneOf } from './scene.ts';

const text = z.string();
const findings = z.array(z.object({ name: text, file: text }));
const globArgument = z
  .string()
  .max(500)
  .optional()
  .describe('Only these paths, such as *.{ts,tsx} or src/**; with a leading !, all others.');

export const listAllowedRepositories = defineTool({
  name: 'list_allowed_repositories',
  title: 'List projects with source',
  description:
    'List the projects whose source and git history are shared, with the commands that each allows.',
  scope: 'source:read',
  input: z.object(pageArguments(100, 200)),
  output: z.object({
    ...pagingFields,
    repositories: z.array(z.object({ id: text, name: text, root: text, commands: z.array(text) })),
  }),
  run: (page, call) => {
    const projects = call
      .registrations(call.reach())
      .filter(({ entry }) => entry.share === 'source')
      .flatMap((registration) => {
        const project = registration.check();
        return isProblem(project) ? [] : [project];
      });
    return {
      ...pagingOf(projects.length, page),
      repositories: pageOf(projects, page).map(({ id, name, root, entry }) => {
        return { id, name, root, commands: allowedCommands(entry).map(maskText) };
      }),
    };
  },
});

export const detectProjectStack = defineTool({
  name: 'detect_project_stack',
  title: 'Detect the stack',
  description:
    "Find a project's languages, frameworks, package managers and test commands, each with the file that shows it.",
  scope: 'source:read',
  input: z.object({ project_id: projectRef }),
  output: z.object({
    languages: findings,
    frameworks: findings,
    package_managers: findings,
    test_commands: findings,
  }),
  run: async ({ project_id }, call) => {
    const { stackOf } = await import('../../source/stack.ts');
    return stackOf(sceneOf(call, project_id).view);
  },
});

export const listProjectFiles = defineTool({
  name: 'list_project_files',
  title: 'List source files',
  description: "List a project's shared files, subfolders included. Read one with read_file.",
  scope: 'source:read',
  input: z.object({
    project_id: projectRef,
    path: pathArgument.default('.').describe('A folder, relative to the project.'),
    glob: globArgument,
    ...pageArguments(300, 2000),
  }),
  output: z.object({ ...pagingFields, files: z.array(z.object({ path: text, size: z.number() })) }),
  run: async ({ project_id, path, glob, ...page }, call) => {
    const files = await sceneOf(call, project_id).view.files(path, pathFilter(glob));
    return { ...pagingOf(files.length, page), files: pageOf(files, page) };
  },
});

export const searchInProject = defineTool({
  name: 'search_in_project',
  title: 'Search source',
  description:
    "Find the lines of a project's shared files that hold a text or match a regular expression. If truncated, narrow the query or the glob.",
  scope: 'source:read',
  input: z.object({
    project_id: projectRef,
    query: z
      .string()
      .min(1)
      .max(500)
      .refine((query) => !/[\0\r\n]/.test(query), 'must be one line')
      .describe('What to find within a line.'),
    regex: z
      .boolean()
      .default(false)
      .describe("Read the query as a regular expression, in ripgrep's syntax."),
    case_sensitive: z.boolean().default(false).describe('Tell upper case from lower.'),
    glob: globArgument,
    context: z.int().min(0).max(10).default(0).describe('How many lines to add before and after each match.'),
    limit: pageArguments(50, 500).limit,
  }),
  output: z.object({
    truncated: z.boolean(),
    masked: z.boolean(),
    matches: z.array(
      z.object({
        path: text,
        line: z.number(),
        text,
        before: z.array(text).optional(),
        after: z.array(text).optional(),
      }),
    ),
  }),
  run: async ({ project_id, case_sensitive, glob, ...request }, call) => {
    const { grep } = await import('../../source/grep/grep.ts');
    const scene = sceneOf(call, project_id);
    const maxBytes = call.settings.max_output_bytes;
    const result = await grep(scene, { ...request, glob, caseSensitive: case_sensitive, maxBytes });
    for (const { path } of result.matches) call.trail.touched(scene.project, path);
    return result;
  },
});
