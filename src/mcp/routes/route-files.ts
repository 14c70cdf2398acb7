import { join } from 'node:path';

/** What the routes remember, in the state folder. */
export function routeFile(
  stateFolder: string,
  name: 'children' | 'hosts' | 'tailscale-url' | 'tunnel-grant',
): string {
  return join(stateFolder, 'routes', name);
}
