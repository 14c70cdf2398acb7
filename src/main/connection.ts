import type { Problem } from '../mcp/routes/problems.ts';
import { isOnlyListening, type ServiceStatus } from '../mcp/routes/status.ts';

/** What the tray and the window say of the connection. */
export interface Connection {
  /** `running` is listening; `connected` is kept for a route whose far end has answered. */
  state: ServiceStatus['state'] | 'running';
  route: ServiceStatus['route'];
  problem: Problem | null;
  /** What a client is given. */
  address: { kind: 'localUrl' | 'publicUrl' | 'tunnelId'; value: string; isForChatGpt: boolean };
}

export function connectionOf(status: ServiceStatus, tunnelId: string | undefined): Connection {
  const { route } = status;
  return {
    state: isOnlyListening(status) ? 'running' : status.state,
    route,
    problem: status.state === 'problem' ? status.problem : null,
    address: addressOf(status, tunnelId),
  };
}

function addressOf(
  { route, localUrl, publicUrl }: ServiceStatus,
  tunnelId: string | undefined,
): Connection['address'] {
  if (route === 'tunnel' && tunnelId) return { kind: 'tunnelId', value: tunnelId, isForChatGpt: true };
  if (publicUrl)
    return { kind: 'publicUrl', value: `${publicUrl}/mcp`, isForChatGpt: route !== 'tailscale-serve' };
  return { kind: 'localUrl', value: `${localUrl}/mcp`, isForChatGpt: false };
}
