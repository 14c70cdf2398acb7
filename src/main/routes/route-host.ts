import { join } from 'node:path';
import { app, session } from 'electron';
import type { RouteHost } from '../../mcp/routes/parts.ts';
import { readKey } from './key-store.ts';
import { proxyUrlOf } from './proxy-rule.ts';

export const routeHost: RouteHost = {
  bundledIn: app.isPackaged ? join(process.resourcesPath, 'tunnel-client') : undefined,
  storedKey: readKey,
  systemProxy: () =>
    session.defaultSession.resolveProxy('https://api.openai.com').then(proxyUrlOf, () => undefined),
};
