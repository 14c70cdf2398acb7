import { Emitter } from '../emitter.ts';
import { messageOf } from '../errors.ts';
import type { SettingsStore } from '../settings/settings-store.ts';
import { type Addresses, localOrigin } from '../transports/http/addresses.ts';
import type { Listener } from '../transports/http/listener.ts';
import { type Problem, problem } from './problems.ts';

type State = { state: 'stopped' | 'connecting' | 'connected' } | { state: 'problem'; problem: Problem };

export type ServiceStatus = State & {
  route: SettingsStore['values']['route'];
  localUrl: string;
  publicUrl: string | null;
};

/** Opens the main listener. `addresses` is asked for each request. */
export type OpenListener = (addresses: () => Addresses) => Promise<Listener>;

/** What Start and Stop control. */
export class Service {
  readonly changed = new Emitter();
  readonly #settings: SettingsStore;
  readonly #openListener: OpenListener;
  #state: State = { state: 'stopped' };
  #running: { listener: Listener; local: string } | undefined;
  #queue: Promise<void> = Promise.resolve();

  constructor(settings: SettingsStore, openListener: OpenListener) {
    this.#settings = settings;
    this.#openListener = openListener;
  }

  status(): ServiceStatus {
    const { local, public: publicUrl } = this.#addresses();
    return { ...this.#state, route: this.#settings.values.route, localUrl: local, publicUrl };
  }

  /** Never rejects: a failure becomes the status. Starting again applies changed settings. */
  start(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#close();
      this.#become({ state: 'connecting' });
      try {
        this.#settings.assertValid();
        const local = localOrigin(this.#settings.values);
        this.#running = { local, listener: await this.#openListener(() => this.#addresses()) };
        this.#become({ state: 'connected' });
      } catch (error) {
        this.#become({ state: 'problem', problem: problem('listener_failed', messageOf(error)) });
      }
    });
  }

  stop(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#close();
      this.#become({ state: 'stopped' });
    });
  }

  #addresses(): Addresses {
    const { values } = this.#settings;
    const local = this.#running?.local ?? localOrigin(values);
    return { local, public: values.route === 'domain' ? (values.public_url ?? null) : null };
  }

  async #close(): Promise<void> {
    await this.#running?.listener.close();
    this.#running = undefined;
  }

  #become(state: State): void {
    this.#state = state;
    this.changed.emit();
  }

  #inTurn(step: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(step);
    return this.#queue;
  }
}
