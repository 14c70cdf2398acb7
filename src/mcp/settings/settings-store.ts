import { basename, dirname, extname, join, resolve } from 'node:path';
import type { Options as ConfOptions } from 'conf';
import envPaths from 'env-paths';
import { Emitter } from '../emitter.ts';
import { messageOf, StewardError } from '../errors.ts';
import { derivedFrom } from '../storage/derived.ts';
import { statThroughLinks } from '../storage/signature.ts';
import { isStorable, parseSettingsText, readEnvFile, readSettingsFile, settingsLayer } from './layers.ts';
import { type Layer, type Resolved, resolveSettings } from './resolve.ts';
import type { SettingName, Settings } from './schema.ts';

type Stored = Record<string, unknown>;

/** electron-store in the app, and its base `conf` in the command line. */
export type OpenStore = (options: ConfOptions<Stored>) => Promise<{ store: Stored }>;

/** Values to store; null returns a setting to its default. */
export type SettingsChange = Partial<Record<SettingName, unknown>>;

export interface SettingsOptions {
  environment: NodeJS.ProcessEnv;
  openStore: OpenStore;
  flags?: SettingsChange;
  /** A settings file to use in place of the state folder's. */
  configFile?: string;
}

export interface SettingsSnapshot {
  values: Settings;
  sources: Resolved['sources'];
  /** Why the settings cannot be trusted. Nothing is shared until it is mended. */
  problem: string | null;
}

/** The settings in force. An edit of their files, by any process, applies on the next use. */
export class SettingsStore {
  readonly file: string;
  readonly envFile: string;
  readonly stateFolder: string;
  readonly snapshot: () => SettingsSnapshot;
  /** Fires after `update`. */
  readonly updated = new Emitter();
  readonly #openStore: OpenStore;
  readonly #launch: Layer[];

  constructor({ environment, openStore, flags = {}, configFile }: SettingsOptions) {
    this.#openStore = openStore;
    this.#launch = [
      { kind: 'flag', label: 'the command line', base: process.cwd(), values: flags },
      { kind: 'environment', label: 'the environment', base: process.cwd(), values: { ...environment } },
    ];
    const named = resolveSettings(this.#launch).parsed.state_dir;
    const usual = named ?? envPaths('steward', { suffix: '' }).config;
    this.file = configFile ? resolve(configFile) : join(usual, 'config.json');
    this.envFile = join(dirname(this.file), '.env');
    this.stateFolder = configFile
      ? (this.#resolve().parsed.state_dir ?? join(dirname(this.file), '.runtime'))
      : usual;
    this.snapshot = derivedFrom([this.file, this.envFile], () => this.#takeSnapshot(), statThroughLinks);
  }

  get values(): Settings {
    return this.snapshot().values;
  }

  assertValid(): void {
    const { problem } = this.snapshot();
    if (problem) throw new StewardError('invalid_settings', problem);
  }

  /** Stores the values if every one is valid. A settings file that does not parse is left alone. */
  async update(change: SettingsChange): Promise<void> {
    const secret = Object.keys(change).find((key) => !isStorable(key));
    if (secret) throw new StewardError('invalid_input', `${secret} can be set only in the environment.`);
    const [problem] = resolveSettings([
      { ...settingsLayer(this.file, change), label: 'the settings' },
    ]).problems;
    if (problem) throw new StewardError('invalid_input', problem);

    readSettingsFile(this.file);
    const stored = await this.#openStore({
      cwd: dirname(this.file),
      configName: basename(this.file, extname(this.file)),
      fileExtension: extname(this.file).slice(1),
      configFileMode: 0o600,
      deserialize: (text) => parseSettingsText(text.replace(/^\uFEFF/, ''), this.file),
    });
    const merged = Object.entries({ ...stored.store, ...change });
    stored.store = Object.fromEntries(merged.filter(([, value]) => (value ?? '') !== ''));
    this.updated.emit();
  }

  #resolve(): Resolved {
    const unreadable: string[] = [];
    const attempt = (read: (file: string) => Layer, file: string): Layer[] => {
      try {
        return [read(file)];
      } catch (error) {
        unreadable.push(messageOf(error));
        return [];
      }
    };
    const files = [...attempt(readEnvFile, this.envFile), ...attempt(readSettingsFile, this.file)];
    const resolved = resolveSettings([...this.#launch, ...files]);
    return { ...resolved, problems: [...unreadable, ...resolved.problems] };
  }

  #takeSnapshot(): SettingsSnapshot {
    const { parsed, sources, problems } = this.#resolve();
    const values: Settings = {
      ...parsed,
      state_dir: this.stateFolder,
      projects_file: parsed.projects_file ?? join(dirname(this.file), 'projects.local.json'),
      route: parsed.route ?? (parsed.public_url ? 'domain' : 'none'),
    };
    return { values, sources, problem: problems.join(' ') || null };
  }
}
