import { messageOf } from '../errors.ts';
import type { RouteParts } from './parts.ts';
import { problem } from './problems.ts';
import { routeFile } from './route-files.ts';
import type { Health } from './supervisor/route.ts';
import { type Supervision, supervise } from './supervisor/supervise.ts';
import { tailscaleRoute } from './tailscale/tailscale-route.ts';
import { runTunnel } from './tunnel/run-tunnel.ts';

type Observer = Pick<Supervision, 'onHealth' | 'onOutput'>;

/** Starts a route that needs another program. Returns the function that ends it and waits for that. */
export function startRemoteRoute(
  route: 'tunnel' | 'tailscale-serve' | 'tailscale-funnel',
  localUrl: string,
  parts: RouteParts,
  observer: Observer,
): () => Promise<void> {
  const { stateFolder } = parts.settings;
  const stop = new AbortController();
  const { signal } = stop;
  const onHealth = (health: Health): void => void (signal.aborted || observer.onHealth(health));
  const supervision = { ...observer, onHealth, signal, childrenFolder: routeFile(stateFolder, 'children') };
  const tailscale = {
    target: localUrl,
    env: parts.environment,
    urlFile: routeFile(stateFolder, 'tailscale-url'),
  };
  const running =
    route === 'tunnel'
      ? runTunnel(parts, supervision)
      : supervise(
          tailscaleRoute({ ...tailscale, mode: route === 'tailscale-funnel' ? 'funnel' : 'serve' }),
          supervision,
        );
  const ended = running.catch((error) =>
    onHealth({ state: 'problem', problem: problem('listener_failed', messageOf(error)) }),
  );
  return () => {
    stop.abort();
    return ended;
  };
}
