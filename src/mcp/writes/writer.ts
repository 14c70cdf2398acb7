import { hash, randomBytes } from 'node:crypto';
import { Emitter } from '../emitter.ts';
import { messageOf, StewardError } from '../errors.ts';
import { clearUpAfter, currentBytes, isSameText, type Replacement, replaceFiles } from '../files/replace.ts';
import type { Log } from '../log.ts';
import { isProblem } from '../projects/problem.ts';
import type { Project } from '../projects/project.ts';
import type { Projects } from '../projects/projects.ts';
import type { Database } from '../storage/sqlite.ts';
import { revisionOf } from './changes.ts';
import { History } from './history.ts';
import { type Intent, Journal, type Outcome } from './journal.ts';
import { WriteLock } from './lock.ts';

export interface Change extends Replacement {
  /** For a file that its folder's index lists: what the indexer is to be told. */
  label?: string;
}

/** Keeps the index beside labelled files. */
export interface Indexer {
  /** The index as it should be once the file is written, or null if it is not ours to write. */
  indexWith(project: Project, path: string, label: string): Replacement | null;
  remember(project: Project, path: string, label: string): void;
}

/** Makes a write safe to repeat: one ID with the same arguments is one write. */
export interface WriteRequest {
  id: string;
  arguments: readonly unknown[];
}

export interface Written extends Outcome {
  replayed: boolean;
}

interface WriterParts {
  stateFolder: string;
  database: () => Database;
  projects: Projects;
  log: Log;
  indexer: Indexer;
}

/** The one way in which a project's file changes: intent, atomic replacement, then the record of it. */
export class Writer {
  readonly history: History;
  /** Fires after each write of this process. */
  readonly wrote = new Emitter();
  readonly #parts: WriterParts;
  readonly #journal: Journal;
  readonly #lock: WriteLock;

  constructor(parts: WriterParts) {
    this.#parts = parts;
    this.history = new History(parts.database);
    this.#journal = new Journal(parts.database, this.history);
    this.#lock = new WriteLock(parts.stateFolder);
  }

  /** `plan` runs under the lock, with the project confirmed anew, and may refuse by throwing. */
  async write(
    projectId: string,
    plan: (project: Project) => Change,
    request?: WriteRequest,
  ): Promise<Written> {
    const fingerprint = hash('sha256', JSON.stringify(request?.arguments ?? []));
    const written = await this.#lock.hold((): Written => {
      this.#catchUp();
      const project = this.#parts.projects.find(projectId);
      const earlier = request && this.#journal.finished(request.id);
      if (earlier) {
        if (earlier.projectId !== projectId || earlier.fingerprint !== fingerprint) throw reusedRequest();
        const { path, revision, indexUpdated } = earlier;
        return { path, revision, indexUpdated, replayed: true };
      }
      const { label = null, ...file } = plan(project);
      const token = randomBytes(8).toString('hex');
      const intent = { ...file, label, token, projectId, fingerprint, requestId: request?.id ?? null };
      return { ...this.#perform(project, intent), replayed: false };
    });
    this.wrote.emit();
    return written;
  }

  /** Completes what a dead process left. It opens nothing where nothing was ever written. */
  async recover(): Promise<void> {
    if (!this.#lock.wasEverTaken) return;
    await this.#lock
      .hold(() => this.#catchUp())
      .catch((error) => this.#parts.log.warn(`Interrupted writes are left for later: ${messageOf(error)}`));
  }

  moveProject(from: string, to: string): void {
    this.#journal.moveProject(from, to);
  }

  close(): Promise<void> {
    return this.#lock.drained();
  }

  #perform(project: Project, intent: Intent): Outcome {
    const index = this.#indexFor(project, intent);
    this.#journal.begin(intent);
    try {
      replaceFiles(project.sharing, index ? [intent, index] : [intent], intent.token);
    } catch (error) {
      // With the text in place the intent stays, so that a retry completes it and does not repeat it.
      if (isInPlace(project, intent)) throw unfinished(intent, error);
      this.#journal.drop(intent, []);
      throw error;
    }
    return this.#finish(project, intent, index !== null);
  }

  #catchUp(): void {
    this.#journal.prune();
    for (const intent of this.#journal.pending()) {
      // A project that is away, or on another host's list, keeps its intent until it is seen again.
      const project = this.#parts.projects.current().byId.get(intent.projectId)?.check();
      if (project && !isProblem(project)) this.#resume(project, intent);
    }
  }

  /** Tries once, so that a write which cannot be completed never stands in the way of the next. */
  #resume(project: Project, intent: Intent): void {
    const { path, token, before, after } = intent;
    let indexUpdated = false;
    try {
      clearUpAfter(project.root, path, token);
      const current = currentBytes(project.sharing, path);
      // Writing a text that is in place again also flushes it, which the dead process may not have done.
      const file = current && isInPlace(project, intent) ? { path, before: current, after: current } : intent;
      const index = this.#indexFor(project, intent);
      replaceFiles(project.sharing, index ? [file, index] : [file], token);
      indexUpdated = index !== null;
    } catch (error) {
      if (!(error instanceof StewardError)) throw error;
      this.#parts.log.warn(`An interrupted write could not be completed (${error.code}).`);
      if (!isInPlace(project, intent)) {
        this.#journal.drop(intent, before ? [before, after] : [after]);
        return;
      }
    }
    this.#finish(project, intent, indexUpdated);
  }

  #indexFor(project: Project, { path, label }: Intent): Replacement | null {
    return label === null ? null : this.#parts.indexer.indexWith(project, path, label);
  }

  #finish(project: Project, intent: Intent, indexUpdated: boolean): Outcome {
    const { path, label, after } = intent;
    const outcome = { path, revision: revisionOf(after), indexUpdated };
    try {
      this.#journal.finish(intent, outcome, () => {
        if (label !== null) this.#parts.indexer.remember(project, path, label);
      });
    } catch (error) {
      throw unfinished(intent, error);
    }
    return outcome;
  }
}

/** Whether the file has the intent's text, perhaps with something that its owner has added since. */
function isInPlace({ sharing }: Project, { path, before, after }: Intent): boolean {
  try {
    const current = currentBytes(sharing, path);
    if (!current || isSameText(current, before)) return false;
    // A text cut short starts every longer one, so there only the very same text is evidence.
    const wasCut = before?.subarray(0, after.length).equals(after);
    return after.equals(wasCut ? current : current.subarray(0, after.length));
  } catch {
    return false;
  }
}

function reusedRequest(): StewardError {
  return new StewardError(
    'conflict',
    'That request_id was already used with other arguments; use a new one for each new change.',
  );
}

function unfinished({ path }: Intent, cause: unknown): StewardError {
  return new StewardError(
    'unavailable',
    `${path} has the new text, but a disk failed before the write was complete; check the disk, and retry only with the same request_id.`,
    { cause },
  );
}
