import { StewardError } from '../errors.ts';
import type { ProjectView, SharedFile } from '../files/project-view.ts';
import type { Project } from '../projects/project.ts';

/** What one call works on. Whatever git or ripgrep finds under the root, `view` decides what is shown. */
export interface Scene {
  project: Project;
  view: ProjectView;
  signal: AbortSignal;
}

/** A file that cannot be read affects no other. */
export function readIfPossible(view: ProjectView, path: string): SharedFile | null {
  try {
    return view.read(path);
  } catch (error) {
    if (error instanceof StewardError) return null;
    throw error;
  }
}
