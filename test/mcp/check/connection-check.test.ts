import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { freePort } from '../../support/free-port.ts';
import { publicUrl } from '../../support/oauth.ts';
import { deliver, proxied } from '../../support/proxy.ts';
import { servePublicly, shopAndClinic, stopClock } from '../../support/public-steward.ts';
import { open, serve } from '../../support/steward.ts';
import { follow, tunnelHome } from '../../support/tunnel.ts';

async function outline(core) {
  const { hops } = await core.checkConnection();
  return hops.map(({ state, finding }) => finding?.problem?.code ?? finding?.code ?? state).join(' ');
}

/** `meddle` gets each request for the public URL, and Steward's local origin. */
async function behindProxy(meddle = (_request, _local) => undefined) {
  const steward = await servePublicly();
  vi.stubGlobal(
    'fetch',
    proxied(publicUrl, steward.origin, (request) => meddle(request, steward.origin)),
  );
  onTestFinished(() => void vi.unstubAllGlobals());
  return steward;
}

const answer = (status, headers) => () => new Response('No', { status, headers });
const fail = (code) => () =>
  Promise.reject(new TypeError('fetch failed', { cause: Object.assign(new Error(code), { code }) }));
const except = (pattern) => (request) =>
  pattern.test(new URL(request.url).pathname) ? answer(404)() : undefined;

describe('behind a proxy', () => {
  it('passes every hop, leaving no grant and no sign of a remote client', async () => {
    const { core } = await behindProxy();
    expect(await core.checkConnection()).toMatchObject({ ok: true, url: `${publicUrl}/mcp` });
    expect(await outline(core)).toBe('passed passed passed passed passed');
    expect(core.grants().list()).toEqual([]);
    expect(core.activity.lastCallAt(['remote'])).toBeNull();
  });

  it('leaves no lasting grant if it is cut short', async () => {
    const pass = stopClock();
    const [reached, released] = [Promise.withResolvers(), Promise.withResolvers()];
    const { core } = await behindProxy(() => {
      reached.resolve();
      return released.promise;
    });
    const check = core.checkConnection();
    await reached.promise;
    expect(core.grants().list()).toMatchObject([{ kind: 'check' }]);
    pass(120);
    expect([core.grants().list(), core.grants().revokeAll()]).toEqual([[], 0]);
    released.resolve();
    await check;
  });

  it('sends out only tokens that reach no project', async () => {
    const seen = [];
    const { core } = await behindProxy((request) => {
      const token = request.headers.get('authorization')?.split(' ')[1];
      if (token) seen.push(core.grants().admit(token, { local: true, issuer: '' })?.projectIds ?? 'ended');
    });
    await core.checkConnection();
    expect(seen).toContainEqual([]);
    expect(seen.filter((projectIds) => projectIds !== 'ended').flat()).toEqual([]);
  });

  it.each([
    ['unknown_name skipped skipped', fail('ENOTFOUND')],
    ['bad_certificate skipped skipped', fail('ERR_TLS_CERT_ALTNAME_INVALID')],
    ['unreachable skipped skipped', fail('ECONNREFUSED')],
    ['bad_gateway skipped skipped', answer(502)],
    ['redirected skipped skipped', answer(308, { location: '/mcp/' })],
    ['challenge_lost skipped skipped', answer(401, { 'www-authenticate': 'Basic realm="proxy"' })],
    ['not_steward skipped skipped', answer(200)],
    ['wrong_host skipped skipped', ({ headers }) => headers.set('host', 'backend')],
    ['looks_local passed passed', ({ headers }, local) => headers.set('host', new URL(local).host)],
    ['passed only_mcp skipped', except(/^(?!\/mcp)/)],
    ['passed paths_missing skipped', except(/^\/\.well-known/)],
    ['passed passed token_lost', ({ headers }) => headers.delete('authorization')],
    [
      'passed passed call_failed',
      (request, local) => (request.method === 'POST' ? answer(500)() : deliver(local, request)),
    ],
  ])('finds: %s', async (expected, meddle) => {
    const { core } = await behindProxy(meddle);
    expect(await outline(core)).toBe(`passed passed ${expected}`);
  });

  it('names the paths that are not forwarded', async () => {
    const { core } = await behindProxy(except(/^\/(consent|revoke)/));
    expect((await core.checkConnection()).hops[3].finding.detail).toBe('/consent, /revoke');
  });
});

describe('on this computer', () => {
  it('goes on past a problem with the projects', async () => {
    const { core, root, register, projectsFile } = await serve(shopAndClinic(), {
      MCP_REQUIRE_AUTH: 'false',
    });
    expect(await outline(core)).toBe('passed passed skipped passed passed');
    for (const name of ['shop', 'clinic']) rmSync(root(name), { recursive: true });
    expect(await outline(core)).toBe('projects_unavailable passed skipped passed passed');
    register([]);
    expect(await outline(core)).toMatch(/^no_projects passed/);
    writeFileSync(projectsFile, '{');
    expect(await outline(core)).toMatch(/^projects_invalid passed/);
  });

  it('tells a stopped Steward from another Steward and from another program', async () => {
    const OPPEN_PORT = String(await freePort());
    const { core } = open(shopAndClinic(), { OPPEN_PORT });
    expect(await outline(core)).toBe('passed not_listening skipped skipped skipped');

    const other = await serve(shopAndClinic(), { OPPEN_PORT });
    expect(await outline(core)).toMatch(/^passed other_steward/);
    await other.core.service.stop();

    const stranger = createServer((_request, response) => response.writeHead(405).end());
    onTestFinished(() => void stranger.close());
    await once(stranger.listen(Number(OPPEN_PORT), '127.0.0.1'), 'listening');
    expect(await outline(core)).toMatch(/^passed port_taken/);
  });

  it('asks for a public URL on the domain route', async () => {
    const { core } = await serve(shopAndClinic(), { OPPEN_ROUTE: 'domain' });
    expect(await outline(core)).toBe('passed passed no_public_url skipped skipped');
  });

  it('finds a running Steward after another on the same state folder has come and gone', async () => {
    const place = shopAndClinic();
    const [{ origin }, other] = [await serve(place), await serve(place)];
    const doctor = (port) => open(place, { OPPEN_PORT: String(port) }).core.checkConnection();
    for (const url of [origin, other.origin])
      expect(await doctor(new URL(url).port)).toMatchObject({ ok: true, url: `${url}/mcp` });
    await other.core.service.stop();
    expect(await doctor(await freePort())).toMatchObject({ ok: true, url: `${origin}/mcp` });
  });

  it('passes where the status cannot be published', async () => {
    const [place, OPPEN_PORT] = [shopAndClinic(), String(await freePort())];
    mkdirSync(join(place.state, 'routes', 'hosts', `${OPPEN_PORT}.json`), { recursive: true });
    const { core } = await serve(place, { OPPEN_PORT });
    expect(core.service.status().state).toBe('connected');
    expect(await outline(open(place, { OPPEN_PORT }).core)).toBe('passed passed skipped passed passed');
  });

  it.runIf(process.platform !== 'win32')("reads a tunnel's state from the host that runs it", async () => {
    const place = await tunnelHome();
    const [host, doctor] = [open(place).core, open(place).core];
    await host.service.start();
    await follow(host).reaches('connected');
    expect(await outline(doctor)).toBe('passed passed passed skipped passed');
    doctor.grants().revokeAll();
    await follow(host).reaches('tunnel_revoked');
    expect(await outline(doctor)).toBe('passed passed tunnel_revoked skipped skipped');
  });
});
