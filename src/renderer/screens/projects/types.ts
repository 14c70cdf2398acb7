import type { OutputOf } from '../../../main/ipc/types.ts';

export type ListedProject = OutputOf<'projects:list'>['projects'][number];
export type ProjectDetails = NonNullable<OutputOf<'projects:get'>>;
export type Counts = OutputOf<'projects:counts'>[string];

/** What each section of a project's page is given. */
export interface ProjectProps {
  project: ProjectDetails;
}
