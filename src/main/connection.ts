import type { Core } from '../mcp/core.ts';
import type { Problem } from '../mcp/routes/problems.ts';
import { isOnlyListening, type ServiceStatus } from '../mcp/routes/status.ts';

/** What the tray and the window say of the connection. */
export interface Connection {
  /** `running` is listening; `connected` is kept for a route whose far end has answered. */
  state: ServiceStatus['state'] | 'running';
  route: ServiceStatus['route'];
  problem: Problem | null;
  /** The fault in the settings or the projects file that stops all sharing. */
  sharingProblem: string | null;
  /** What a client is given. */
  address: {
    kind: 'localUrl' | 'tailnetUrl' | 'publicUrl' | 'tunnelId';
    value: string;
    isForChatGpt: boolean;
  };
}

export function connectionOf({ service, settings, projects }: Core): Connection {
  const status = service.status();
  const list = projects.current();
  const sharingProblem = list.status === 'config_error' ? list.problem : null;
  const state = isOnlyListening(status) ? 'running' : status.state;
  return {
    state: sharingProblem && state !== 'stopped' ? 'problem' : state,
    route: status.route,
    problem: status.state === 'problem' ? status.problem : null,
    sharingProblem,
    address: addressOf(status, settings.values.tunnel_id),
  };
}

function addressOf(
  { route, localUrl, publicUrl }: ServiceStatus,
  tunnelId: string | undefined,
): Connection['address'] {
  if (route === 'tunnel' && tunnelId) return { kind: 'tunnelId', value: tunnelId, isForChatGpt: true };
  if (publicUrl) {
    const isForChatGpt = route !== 'tailscale-serve';
    return { kind: isForChatGpt ? 'publicUrl' : 'tailnetUrl', value: `${publicUrl}/mcp`, isForChatGpt };
  }
  return { kind: 'localUrl', value: `${localUrl}/mcp`, isForChatGpt: false };
}
