import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol, type Session } from 'electron';

const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

/** Where the window's page comes from. Its own scheme keeps `file:` out of its reach. */
export const pageUrl = devServer ? `${devServer}/` : 'app://steward/';

const contentPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const mediaTypes: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Must run before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: 'app', privileges: { standard: true, secure: true } }]);
}

export function servePage(session: Session): void {
  session.protocol.handle('app', async ({ url }) => {
    // The URL parser has resolved every `..`, and nothing is decoded afterwards.
    const { pathname } = new URL(url);
    const file = join(app.getAppPath(), 'out/renderer', pathname === '/' ? 'index.html' : pathname);
    const type = mediaTypes[extname(file)];
    const body = type && (await readFile(file, 'utf8').catch(() => undefined));
    if (!type || !body) return new Response(null, { status: 404 });
    const headers = { 'Content-Type': `${type}; charset=utf-8`, 'Content-Security-Policy': contentPolicy };
    return new Response(body, { headers });
  });
}
