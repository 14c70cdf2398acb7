import type { Stats } from 'node:fs';
import type { DiskEntry } from '../files/disk.ts';
import type { Project } from '../projects/project.ts';

export interface Titled {
  title: string;
}

export interface DocumentText {
  /** Masked. */
  text: string;
  masked: boolean;
  stats: Stats;
}

export interface ListedEntry extends DiskEntry {
  /** Stands for whatever outside the file goes into its summary. */
  stamp?: string;
}

/** One kind of document that a catalog keeps searchable. */
export interface Collection<Summary extends Titled> {
  /** Names its index file. */
  name: string;
  /** The project's documents. It calls `entering` before it lists a folder, or looks for one inside it. */
  walk(project: Project, entering: (folder: string) => void): AsyncIterable<ListedEntry[]>;
  /** Throws a StewardError for a document that cannot be had. */
  read(project: Project, path: string): DocumentText;
  /** Plain JSON. */
  summarise(project: Project, path: string, document: DocumentText): Summary;
  /** What answers call a document. It is found by this as by its file's name. */
  idOf?(summary: Summary): string | undefined;
}
