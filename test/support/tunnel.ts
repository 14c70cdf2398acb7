import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import type { Core } from '../../src/mcp/core.ts';
import { runtimeKey, startControlPlane, tunnelId } from './control-plane.ts';
import { freePort } from './free-port.ts';
import { stewardProject } from './projects.ts';
import { installTunnelClient, type TunnelClientScript } from './stand-ins/install.ts';
import { home } from './steward.ts';

export const patiently = { timeout: 50_000 };

/** One project, OpenAI's side and a tunnel-client, with the environment that ties them together. */
export async function tunnelHome(script: Partial<TunnelClientScript> = {}, name?: string) {
  const place = home({ shop: stewardProject({ items: [{ title: 'Choose a carrier', blocking: true }] }) });
  const openai = await startControlPlane();
  const client = installTunnelClient(
    join(place.folder, '我的 程序'),
    { controlPlane: openai.url, ...script },
    name,
  );
  onTestFinished(async () => {
    await client.endAll();
    openai.close();
  });
  const environment = {
    ...place.environment,
    OPPEN_PORT: String(await freePort()),
    OPPEN_ROUTE: 'tunnel',
    OPPEN_TUNNEL_ID: tunnelId,
    OPPEN_TUNNEL_CLIENT: client.path,
    CONTROL_PLANE_API_KEY: runtimeKey,
  };
  return { ...place, environment, openai, client };
}

/** Follows a core's status as a list of states, with each problem's code in place of "problem". */
export function follow({ service }: Core) {
  const now = () => service.status().problem?.code ?? service.status().state;
  const history = [now()];
  service.changed.on(() => now() !== history.at(-1) && history.push(now()));
  return { history, reaches: (state: string) => expect.poll(now, patiently).toBe(state) };
}
