import type { OutputOf } from '../../../main/ipc/types.ts';

export type Listing = OutputOf<'discussions:list'>;
export type Discussion = Listing['discussions'][number];

export interface ProjectFile {
  projectId: string;
  path: string;
}

export interface ProjectOption {
  value: string;
  label: string;
}
