import { isProblem } from './problem.ts';
import type { Project } from './project.ts';
import type { CurrentList, Reach } from './projects.ts';

/** The state of the list in counts, which is all that a client learns of the entries with problems. */
export interface Discovery {
  mode: 'registered';
  status: CurrentList['status'] | 'partial';
  registered_paths: number;
  projects_found: number;
  error_count: number;
}

export function discover(list: CurrentList, reach: Reach): { projects: Project[]; discovery: Discovery } {
  const checked = list.registrations
    .filter(({ id }) => reach(id))
    .map((registration) => registration.check());
  const projects = checked.flatMap((project) => (isProblem(project) ? [] : [project]));
  return { projects, discovery: discoveryOf(list, checked.length, projects.length) };
}

export function discoveryOf({ status }: CurrentList, registered: number, found: number): Discovery {
  return {
    mode: 'registered',
    status: found < registered ? 'partial' : status,
    registered_paths: registered,
    projects_found: found,
    error_count: status === 'ready' ? registered - found : 1,
  };
}
