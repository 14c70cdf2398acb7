import { Emitter } from '../emitter.ts';
import { messageOf } from '../errors.ts';
import { derivedFrom } from '../storage/derived.ts';
import { readOwnerFile } from '../storage/owner-file.ts';
import { type Addresses, localOrigin } from '../transports/http/addresses.ts';
import type { Listener } from '../transports/http/listener.ts';
import type { RouteParts } from './parts.ts';
import { problem } from './problems.ts';
import { routeFile } from './route-files.ts';
import { describeState, type ServiceStatus, type State, statusPublisher } from './status.ts';
import { ensureTunnelGrant } from './tunnel/grant.ts';

/** Opens the main listener. `addresses` is asked for each request. */
export type OpenListener = (addresses: () => Addresses) => Promise<Listener>;

const keptLines = 200;

const kindOf = (state: State): string => (state.state === 'problem' ? state.problem.code : state.state);

/**
 * What Start and Stop control: the local listener and one remote route. Each method notes a wish, and
 * one step at a time makes the latest come true. None rejects: a failure becomes the status.
 */
export class Service {
  readonly changed = new Emitter();
  /** Fires for each line that the route's program prints. */
  readonly printed = new Emitter();
  readonly #parts: RouteParts;
  readonly #openListener: OpenListener;
  readonly #tailscaleUrl: () => string | null;
  #wish = { isOn: false, mayRenewGrant: false, attempt: 0 };
  #state: State = { state: 'stopped' };
  #output: string[] = [];
  #announced = '';
  #local: { url: string; listener: Listener; publish(status: ServiceStatus | null): void } | undefined;
  /** `inputs` is everything that the route was started from. */
  #route: { inputs: string; stop?(): Promise<void> } | undefined;
  #queue: Promise<void> = Promise.resolve();

  constructor(parts: RouteParts, openListener: OpenListener) {
    this.#parts = parts;
    this.#openListener = openListener;
    const urlFile = routeFile(parts.settings.stateFolder, 'tailscale-url');
    this.#tailscaleUrl = derivedFrom([urlFile], () => readOwnerFile(urlFile));
  }

  status(): ServiceStatus {
    const { local, public: publicUrl } = this.#addresses();
    return { ...this.#state, route: this.#parts.settings.values.route, localUrl: local, publicUrl };
  }

  /** The last lines of the route's program, each with its local time and without secrets. */
  output(): string[] {
    return this.#output;
  }

  /** The owner's Start, which gives a revoked tunnel a new grant. The route may still be connecting. */
  start(): Promise<void> {
    this.#wish.mayRenewGrant = true;
    return this.resume();
  }

  /** A start that the owner did not just ask for, as at login: a revoked tunnel stays off. */
  resume(): Promise<void> {
    this.#wish.isOn = true;
    return this.reconnect();
  }

  stop(): Promise<void> {
    this.#wish = { ...this.#wish, isOn: false, mayRenewGrant: false };
    return this.refresh();
  }

  /** Restarts the route if it is on, as after sleep or with a new key. */
  reconnect(): Promise<void> {
    this.#wish.attempt++;
    return this.refresh();
  }

  /** Applies changed settings, and restarts only what they concern. */
  refresh(): Promise<void> {
    this.#queue = this.#queue
      .then(() => (this.#wish.isOn ? this.#open() : this.#close()))
      .catch(async (error) => {
        await this.#closeRoute();
        this.#become({ state: 'problem', problem: problem('listener_failed', messageOf(error)) });
      });
    return this.#queue;
  }

  async #open(): Promise<void> {
    const { settings } = this.#parts;
    settings.assertValid();
    const { route, tunnel_id, tunnel_key, tunnel_client, ...rest } = settings.values;
    const url = localOrigin(rest);
    const tunnel = route === 'tunnel' && [tunnel_id, tunnel_key, tunnel_client];
    const inputs = JSON.stringify([this.#wish.attempt, url, route, tunnel]);
    if (inputs === this.#route?.inputs) return this.#become(this.#state);

    const mayRenewGrant = this.#wish.mayRenewGrant;
    this.#wish.mayRenewGrant = false;
    const stopped = this.#closeRoute();
    this.#become({ state: 'connecting' });
    await stopped;
    if (url !== this.#local?.url) await this.#listenAt(url, rest.port);
    this.#output = [];
    this.#route = { inputs };
    if (route === 'none' || route === 'domain') return this.#become({ state: 'connected' });

    if (route === 'tunnel' && mayRenewGrant) ensureTunnelGrant(this.#parts, true);
    const { startRemoteRoute } = await import('./remote-route.ts');
    this.#route.stop = startRemoteRoute(route, url, this.#parts, {
      onHealth: (health) => this.#become(health),
      onOutput: (line) => this.#print(line),
    });
  }

  async #listenAt(url: string, port: number): Promise<void> {
    const { stateFolder } = this.#parts.settings;
    await this.#closeListener();
    const { endOrphans } = await import('./supervisor/orphans.ts');
    await endOrphans(routeFile(stateFolder, 'children'));
    const publish = await statusPublisher(stateFolder, port);
    this.#local = { url, publish, listener: await this.#openListener(() => this.#addresses()) };
    publish(this.status());
  }

  async #close(): Promise<void> {
    const stopped = this.#closeRoute();
    await this.#closeListener();
    if (this.#state.state !== 'stopped') this.#become({ state: 'stopped' });
    await stopped;
  }

  async #closeRoute(): Promise<void> {
    await this.#route?.stop?.();
    this.#route = undefined;
  }

  async #closeListener(): Promise<void> {
    this.#local?.publish(null);
    await this.#local?.listener.close();
    this.#local = undefined;
  }

  #addresses(): Addresses {
    const { values } = this.#parts.settings;
    const local = this.#local?.url ?? localOrigin(values);
    // The last known URL stands while Tailscale reconnects, so that the OAuth issuer does not flap.
    if (values.route.startsWith('tailscale-')) return { local, public: this.#tailscaleUrl() };
    return { local, public: values.route === 'domain' ? (values.public_url ?? null) : null };
  }

  #print(line: string): void {
    this.#output = [...this.#output, `${new Date().toTimeString().slice(0, 8)} ${line}`].slice(-keptLines);
    this.#parts.log.debug(line);
    this.printed.emit();
  }

  #become(state: State): void {
    const isNews = kindOf(state) !== kindOf(this.#state);
    this.#state = state;
    const status = this.status();
    if (isNews) this.#parts.log.info(describeState(status));
    if (JSON.stringify(status) === this.#announced) return;
    this.#announced = JSON.stringify(status);
    this.#local?.publish(status);
    this.changed.emit();
  }
}
