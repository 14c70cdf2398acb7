import * as z from 'zod';
import { pageOf, pagingOf } from '../../page.ts';
import { fold } from '../../paths.ts';
import { discover, discoveryOf } from '../../projects/discovery.ts';
import { isProblem } from '../../projects/problem.ts';
import { pageArguments, pagingFields } from '../arguments.ts';
import { defineTool } from '../tool.ts';
import { describeProject, discoveryShape, projectShape } from './shapes.ts';

export const listProjects = defineTool({
  name: 'list_projects',
  title: 'List projects',
  description:
    'List the projects that the owner shares, with how many open items and decisions each has (null when unknown).',
  scope: 'governance:read',
  input: z.object({
    query: z.string().max(500).optional().describe("Part of a project's name, path or skill."),
    ...pageArguments(100, 200),
  }),
  output: z.object({ ...pagingFields, discovery: discoveryShape, projects: z.array(projectShape) }),
  run: async ({ query = '', ...page }, call) => {
    const { projects, documents } = call.features;
    const reach = call.reach();
    const isReady = projects.current().status === 'ready';
    const contents = isReady ? (await documents().holdings(reach, 'brief')).contents : undefined;
    const registered = call.registrations(reach);
    const found = registered.flatMap((registration) => {
      const project = contents?.get(registration.id)?.project ?? registration.check();
      return isProblem(project) ? [] : [project];
    });
    const matching = query
      ? found.filter(({ root, layout }) => fold(`${root}\n${layout.skill}`).includes(fold(query)))
      : found;
    return {
      ...pagingOf(matching.length, page),
      discovery: discoveryOf(projects.current(), registered.length, found.length),
      projects: pageOf(matching, page).map((project) =>
        describeProject(call, project, contents?.get(project.id)),
      ),
    };
  },
});

export const refreshProjects = defineTool({
  name: 'refresh_projects',
  title: 'Recheck projects',
  description:
    'Check the registered folders again, after a disk was reconnected or a folder was replaced. It registers nothing.',
  scope: 'governance:read',
  input: z.object({}),
  output: discoveryShape,
  run: (_input, call) => {
    const { projects } = call.features;
    projects.refresh(call.reach());
    return discover(projects.current(), call.reach()).discovery;
  },
});
