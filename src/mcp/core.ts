import { join } from 'node:path';
import { Grants } from './access/grants.ts';
import { ownerPassword, rotateOwnerPassword } from './access/owner-password.ts';
import { ActivityRecord } from './activity/activity-record.ts';
import type { CheckReport } from './check/connection-check.ts';
import { discussionCollection } from './discussions/collection.ts';
import { Discussions } from './discussions/discussions.ts';
import { DiscussionIndexer } from './discussions/indexer.ts';
import { Emitter } from './emitter.ts';
import { type Lazy, lazy } from './lazy.ts';
import { createLog, type Log } from './log.ts';
import { ManagedRoots } from './projects/managed-roots.ts';
import type { NamedFolders } from './projects/project-list.ts';
import { Projects } from './projects/projects.ts';
import { ProjectsEditor } from './projects/projects-editor.ts';
import type { Summary } from './records/record.ts';
import type { RouteHost, RouteParts } from './routes/parts.ts';
import { Service } from './routes/service.ts';
import { Catalog } from './search/catalog.ts';
import { governanceDocuments } from './search/governance-documents.ts';
import { sweepIndexes } from './search/sweep.ts';
import { type SettingsOptions, SettingsStore } from './settings/settings-store.ts';
import { CommandRuns } from './source/commands/command-runs.ts';
import { openDatabase } from './storage/database.ts';
import { watchFiles } from './storage/file-watch.ts';
import type { Database } from './storage/sqlite.ts';
import { secureStateFolder } from './storage/state-folder.ts';
import { allTools } from './tools/all-tools.ts';
import type { Features } from './tools/features.ts';
import { FetchedLists } from './tools/fetched-lists.ts';
import { Gate } from './tools/gate.ts';
import type { Addresses } from './transports/http/addresses.ts';
import type { Listener } from './transports/http/listener.ts';
import { serveOverStdio } from './transports/stdio.ts';
import { Writer } from './writes/writer.ts';

const lastCallsMs = 500;

export interface CoreOptions extends SettingsOptions {
  folders?: NamedFolders;
  routeHost?: RouteHost;
}

/** Steward's parts, wired together for a host. Creating it writes nothing; parts open on first use. */
export class Core implements Features {
  readonly settings: SettingsStore;
  readonly log: Log;
  readonly logFile: string;
  readonly projects: Projects;
  readonly projectsEditor: ProjectsEditor;
  readonly activity: ActivityRecord;
  readonly writer: Writer;
  readonly gate: Gate;
  readonly fetchedLists: FetchedLists;
  readonly routeParts: RouteParts;
  readonly service: Service;
  /** Fires when the projects or the settings have changed; for other programs' edits, after `watch`. */
  readonly sharingChanged = new Emitter();

  readonly database: Lazy<Database> = lazy(() => openDatabase(this.settings.stateFolder));
  readonly grants: Lazy<Grants> = lazy(() => new Grants(this.database()));
  readonly documents: Lazy<Catalog<Summary>> = lazy(
    () => new Catalog(governanceDocuments, this.projects, this.settings.stateFolder, this.log),
  );
  readonly commands: Lazy<CommandRuns> = lazy(() => new CommandRuns(this.projects));
  readonly discussions: Lazy<Discussions> = lazy(() => {
    const collection = discussionCollection(this.#indexer);
    const catalog = new Catalog(collection, this.projects, this.settings.stateFolder, this.log);
    return new Discussions(this.writer, this.#indexer, catalog);
  });

  readonly #indexer = new DiscussionIndexer(this.database);
  readonly #closing = new AbortController();
  #sweeping = Promise.resolve();
  #stopWatching: (() => void) | undefined;

  constructor(options: CoreOptions) {
    this.settings = new SettingsStore(options);
    this.logFile = join(this.settings.stateFolder, 'logs', 'steward.log');
    this.log = createLog(this.logFile, () => this.settings.values.log_level);
    this.projects = new Projects(this.settings, new ManagedRoots(this.database), options.folders);
    this.projectsEditor = new ProjectsEditor(this.settings, this.projects);
    this.activity = new ActivityRecord(this.database, this.log);
    this.writer = new Writer({
      stateFolder: this.settings.stateFolder,
      database: this.database,
      indexer: this.#indexer,
      projects: this.projects,
      log: this.log,
    });
    this.gate = new Gate(allTools, this, this.activity, this.log);
    this.fetchedLists = new FetchedLists(this);
    const { settings, gate, grants, log } = this;
    this.routeParts = { ...options.routeHost, environment: options.environment, settings, gate, grants, log };
    this.service = new Service(this.routeParts, (addresses) => this.#listen(addresses));
    this.sharingChanged.on(() => void this.service.refresh());
    this.projects.changed.on(() => this.sharingChanged.emit());
    this.settings.updated.on(() => this.projects.current());
  }

  /** Creates whichever of the state folder, the projects file and the owner password is missing. */
  setUp(): void {
    secureStateFolder(this.settings.stateFolder);
    this.projectsEditor.createFileIfMissing();
    ownerPassword(this.settings.stateFolder);
  }

  /** Notices edits of the settings and the projects file without waiting for a call. */
  watch(): void {
    const { file, envFile, values } = this.settings;
    this.#stopWatching?.();
    this.#stopWatching = watchFiles([file, envFile, values.projects_file], () => {
      if (this.settings.values.projects_file !== values.projects_file) this.watch();
      this.projects.current();
      void this.sweepIndexes();
    });
  }

  sweepIndexes(): Promise<void> {
    const { settings, projects, log } = this;
    this.#sweeping = this.#sweeping.then(() =>
      sweepIndexes(settings.stateFolder, projects, log, this.#closing.signal),
    );
    return this.#sweeping;
  }

  /** Points a project at its folder's new place, keeping what was granted for it. Returns the new ID. */
  moveProject(projectId: string, path: string): string {
    const newId = this.projectsEditor.move(projectId, path);
    this.grants().replaceProject(projectId, newId);
    this.writer.moveProject(projectId, newId);
    return newId;
  }

  /** Replaces the owner password and revokes every grant. Returns how many there were. */
  rotatePassword(): number {
    return rotateOwnerPassword(this.settings.stateFolder, this.database(), this.grants());
  }

  async checkConnection(): Promise<CheckReport> {
    const { checkConnection } = await import('./check/connection-check.ts');
    return checkConnection({
      projects: this.projects,
      grants: this.grants(),
      stateFolder: this.settings.stateFolder,
      ownStatus: this.service.status(),
    });
  }

  serveStdio(): Promise<void> {
    void this.writer.recover();
    return serveOverStdio(this.gate, this.sharingChanged, this.log);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.#stopWatching?.();
    await this.commands.ifCreated()?.close();
    await this.service.stop();
    await this.writer.close();
    await this.#sweeping;
    await this.documents.ifCreated()?.close();
    await this.discussions.ifCreated()?.catalog.close();
    // Calls that were cut off end now, and belong in the record too.
    await this.gate.drained(lastCallsMs);
    this.activity.flush();
    this.database.ifCreated()?.close();
  }

  async #listen(addresses: () => Addresses): Promise<Listener> {
    const { gate, settings, projects, log } = this;
    secureStateFolder(settings.stateFolder);
    const [{ createHttpApp }, { listen }] = await Promise.all([
      import('./transports/http/app.ts'),
      import('./transports/http/listener.ts'),
    ]);
    const app = createHttpApp({
      gate,
      settings,
      projects,
      log,
      addresses,
      database: this.database(),
      grants: this.grants(),
    });
    const listener = await listen(
      app.fetch,
      settings.values.host === '::1' ? '::1' : '127.0.0.1',
      settings.values.port,
    );
    void this.writer.recover();
    void this.sweepIndexes();
    this.documents().warm();
    return listener;
  }
}
