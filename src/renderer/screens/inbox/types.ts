import type { OutputOf } from '../../../main/ipc/types.ts';

export type Item = OutputOf<'inbox:items'>['items'][number];
export type Gap = OutputOf<'inbox:items'>['gaps'][number];
export type Decision = NonNullable<OutputOf<'inbox:decision'>>['successors'][number];
export type DocumentAt = Pick<Decision, 'projectId' | 'path'>;

/** What each of the two lists is given. Without a project it covers all. */
export interface ListProps {
  project: string | undefined;
}
