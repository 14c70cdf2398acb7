import type { Activity } from '../activity/activity-record.ts';
import { maskText } from '../files/masking.ts';

interface Named {
  name: string;
}

const maxPathLength = 300;

/** The projects and files that one call touched, for the activity record. */
export class Trail {
  /** Set by a tool that writes; otherwise the size of the answer is recorded. */
  bytesWritten: number | undefined;
  #project: Named | undefined;
  readonly #files: { project: Named; path: string }[] = [];

  isAbout(project: Named): void {
    this.#project = project;
  }

  /** Notes a file whose text is sent or written, or that was asked for. */
  touched(project: Named, path: string): void {
    this.#files.push({ project, path });
  }

  summary(): Pick<Activity, 'project' | 'files'> {
    const lines = this.#files.map(({ project, path }) => {
      const line = path.slice(0, maxPathLength).replaceAll('\n', ' ');
      return this.#project ? line : `${project.name}/${line}`;
    });
    // A refused path is the client's own text.
    return { project: this.#project?.name ?? null, files: maskText([...new Set(lines)].join('\n')) };
  }
}
