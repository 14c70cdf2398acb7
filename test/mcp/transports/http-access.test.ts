import { describe, expect, it } from 'vitest';
import { publicUrl, visitor } from '../../support/oauth.ts';
import { base } from '../../support/projects.ts';
import { servePublicly } from '../../support/public-steward.ts';

const notLocal = (origin) => [
  { 'x-forwarded-for': '192.0.2.1' },
  { 'x-forwarded-proto': 'https' },
  { forwarded: 'for=192.0.2.1' },
  { via: '1.1 proxy' },
  { 'x-real-ip': '192.0.2.1' },
  { 'cf-connecting-ip': '192.0.2.1' },
  { 'tailscale-user-login': 'someone' },
  { origin },
];

async function served(environment = {}) {
  const steward = await servePublicly(environment);
  const tokenFor = (terms = {}) =>
    steward.core.grants().createAccessToken({
      name: 'Editor',
      scopes: ['governance:read'],
      projectIds: null,
      remote: false,
      ...terms,
    }).token;
  return { ...steward, tokenFor, local: visitor(steward, steward.origin) };
}

describe('every path', () => {
  it("refuses a Host or Origin that is not Steward's", async () => {
    const { web, origin } = await served();
    const statusOf = async (path, headers) => (await web.send(path, { headers })).status;
    for (const path of ['/healthz', '/mcp', '/authorize', '/.well-known/oauth-authorization-server']) {
      for (const host of [
        'other.test',
        'steward.test.other.test',
        'steward.test:8443',
        '127.0.0.1.other.test',
      ])
        expect(await statusOf(path, { host })).toBe(403);
      for (const origin of ['https://other.test', 'null', 'http://steward.test', 'http://localhost:1'])
        expect(await statusOf(path, { origin })).toBe(403);
    }
    for (const headers of [
      { host: 'Steward.TEST:443' },
      { host: 'localhost:1' },
      { origin: publicUrl },
      { origin, host: new URL(origin).host },
    ])
      expect(await statusOf('/healthz', headers)).toBe(200);
  });
});

describe('an access token', () => {
  it('works only for local requests, unless it was made for remote use', async () => {
    const { web, local, origin, tokenFor } = await served();
    const [mine, remote] = [tokenFor(), tokenFor({ remote: true })];
    expect([await local.statusWith(mine), await web.statusWith(mine), await web.statusWith(remote)]).toEqual([
      200, 401, 200,
    ]);
    for (const headers of notLocal(origin))
      expect([await local.statusWith(mine, headers), await local.statusWith(remote, headers)]).toEqual([
        401, 200,
      ]);
  });

  it('is read from the Authorization header alone, and its absence is no error', async () => {
    const { local, tokenFor } = await served();
    const token = tokenFor();
    const challenge = `Bearer resource_metadata="${publicUrl}/.well-known/oauth-protected-resource/mcp", scope="governance:read"`;
    const challengeOf = async (path, headers) =>
      (await local.send(path, { headers })).headers.get('www-authenticate');
    expect(await challengeOf(`/mcp?access_token=${token}`)).toBe(challenge);
    expect(await challengeOf('/mcp', { authorization: `Basic ${token}` })).toBe(challenge);
    expect(await challengeOf('/mcp', { authorization: `Bearer ${token}x` })).toBe(
      `${challenge}, error="invalid_token"`,
    );
    expect(await local.statusWith(undefined, { authorization: `bearer  ${token}` })).toBe(200);
  });
});

describe('MCP_AUTH_TOKEN', () => {
  it('works on every HTTP route, and outlasts revoking', async () => {
    const token = 'a fixed token, with spaces';
    const { web, local, core } = await served({ MCP_AUTH_TOKEN: token });
    core.rotatePassword();
    expect([
      await local.statusWith(token),
      await web.statusWith(token),
      await web.statusWith(`${token}!`),
    ]).toEqual([200, 200, 401]);
  });
});

describe('MCP_REQUIRE_AUTH=false', () => {
  it('admits local requests and no others', async () => {
    const { local, origin } = await served({ OPPEN_PUBLIC_URL: '', MCP_REQUIRE_AUTH: 'false' });
    expect(await local.statusWith()).toBe(200);
    for (const headers of notLocal(origin)) expect(await local.statusWith(undefined, headers)).toBe(401);
  });

  it.each([{}, { OPPEN_ROUTE: 'none' }, { OPPEN_ROUTE: 'domain', OPPEN_PUBLIC_URL: '' }])(
    'admits nobody once a route or public URL is set (%j)',
    async (environment) => {
      const { local } = await served({ MCP_REQUIRE_AUTH: 'false', ...environment });
      expect(await local.statusWith()).toBe(401);
    },
  );
});

describe('/files/', () => {
  it("serves a shared file inertly, within the token's scopes and projects", async () => {
    const { local, idOf, tokenFor } = await served();
    const get = (project, path, token, method = 'GET') =>
      local.send(`/files/${idOf(project)}/${path}`, {
        method,
        headers: { authorization: `Bearer ${token}` },
      });
    const [entry, token] = [`${base}/Memory/entries/M-0001.md`, tokenFor({ projectIds: [idOf('shop')] })];

    const file = await get('shop', entry, token);
    expect(await file.text()).toContain('Deploy by container');
    expect(file.headers.get('content-security-policy')).toContain('sandbox');
    expect((await get('shop', 'README.md', token)).status).toBe(404);
    expect((await get('clinic', entry, token)).status).toBe(404);
    expect((await get('shop', entry, token, 'PUT')).status).toBe(405);
    const lacking = await get('shop', entry, tokenFor({ scopes: ['discussion:read'] }));
    expect([lacking.status, lacking.headers.get('www-authenticate')]).toEqual([
      403,
      expect.stringContaining('insufficient_scope'),
    ]);
  });

  it('gives a browser a link to the app, with the path as text', async () => {
    const { web, idOf } = await served();
    const response = await web.send(`/files/${idOf('shop')}/a%22%3E%3Cb%3E.md`, {
      headers: { accept: 'text/html', 'accept-language': 'pt-BR' },
    });
    expect([response.status, response.headers.has('www-authenticate')]).toEqual([401, true]);
    expect(await response.text()).toContain(
      `<a href="oppen-steward://${idOf('shop')}/a%22%3E%3Cb%3E.md">Abrir no Steward</a>`,
    );
  });
});
