import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { visitor } from '../../support/oauth.ts';
import { expectError, servePublicly, stopClock } from '../../support/public-steward.ts';

const day = 86_400;
const times = (count, send) => Promise.all(Array.from({ length: count }, send));

async function signedIn(environment = {}, answer = {}) {
  const pass = stopClock();
  const steward = await servePublicly({ OPPEN_DISCUSSION_MODE: 'write', ...environment });
  const client = await steward.web.client();
  const renew = async (tokens, fields) => (await client.refresh(tokens.refresh_token, fields)).json();
  return { ...steward, pass, client, renew, first: await client.signIn({}, answer) };
}

describe('a code', () => {
  it('yields one token from twenty parallel redemptions, which the replays then revoke', async () => {
    const { web, core } = await servePublicly();
    const client = await web.client();
    const code = await client.code();
    const replies = await times(20, async () => (await client.redeem(code)).json());
    const [issued, ...others] = replies.filter(({ access_token }) => access_token);
    expect(others).toEqual([]);
    expect(replies.filter(({ error }) => error === 'invalid_grant')).toHaveLength(19);
    expect(await web.statusWith(issued.access_token)).toBe(401);
    expect(core.grants().list()).toEqual([]);
  });

  it('is neither spent nor revoked by a request without the full proof', async () => {
    const { web } = await servePublicly();
    const [client, other] = [await web.client(), await web.client()];
    const code = await client.code();
    const tryBadProofs = async () => {
      for (const [fields, error] of [
        [{ code_verifier: 'x'.repeat(43) }, 'invalid_grant'],
        [{ code_verifier: undefined }, 'invalid_request'],
        [{ client_id: other.id }, 'invalid_grant'],
        [{ redirect_uri: 'http://localhost/' }, 'invalid_grant'],
        [{ resource: 'https://other.test/mcp' }, 'invalid_target'],
        [{ code: [code, code] }, 'invalid_request'],
        [{ grant_type: 'password' }, 'unsupported_grant_type'],
        [{ grant_type: undefined }, 'invalid_request'],
      ])
        await expectError(client.redeem(code, fields), 400, error);
    };
    await tryBadProofs();
    const response = await client.redeem(code);
    expect(response.headers.get('cache-control')).toBe('no-store');
    await tryBadProofs();
    expect(await web.statusWith((await response.json()).access_token)).toBe(200);
  });

  it('lasts 120 seconds', async () => {
    const { client, pass } = await signedIn();
    const [early, late] = [await client.code(), await client.code()];
    pass(119);
    expect((await client.redeem(early)).status).toBe(200);
    pass(1);
    await expectError(client.redeem(late), 400, 'invalid_grant');
  });
});

describe('the token endpoint', () => {
  it('takes a secret in the body or as Basic, but not a wrong one, none, or both', async () => {
    const { web } = await servePublicly();
    const client = await web.client({ token_endpoint_auth_method: 'client_secret_basic' });
    const basic = (secret) => ({
      authorization: `Basic ${btoa(`${client.id.replaceAll('-', '%2D')}:${secret}`)}`,
    });
    const bare = { client_id: undefined, client_secret: undefined };
    const code = await client.code();

    await expectError(client.redeem(code, { client_secret: 'wrong' }), 401, 'invalid_client');
    await expectError(client.redeem(code, { client_secret: undefined }), 401, 'invalid_client');
    await expectError(client.redeem(code, bare, { authorization: 'Basic %%%' }), 401, 'invalid_client');
    await expectError(client.redeem(code, {}, basic(client.secret)), 400, 'invalid_request');
    const refused = await client.redeem(code, bare, basic('%E0%'));
    expect([refused.status, refused.headers.get('www-authenticate')]).toEqual([401, 'Basic realm="Steward"']);
    expect((await client.redeem(code, bare, basic(client.secret))).status).toBe(200);
    expect((await client.redeem(await client.code())).status).toBe(200);
  });

  it('names a wrong method, body type or size', async () => {
    const { web } = await servePublicly();
    for (const path of ['/token', '/revoke']) {
      await expectError(web.send(path), 405, 'invalid_request');
      await expectError(web.postJson(path, { grant_type: 'refresh_token' }), 400, 'invalid_request');
    }
    for (const path of ['/token', '/revoke', '/register', '/consent']) {
      const headers = { 'content-length': String(2 ** 20 + 1) };
      await expectError(web.send(path, { method: 'POST', headers, body: 'a=b' }), 413, 'invalid_request');
    }
  });
});

describe('refreshing', () => {
  it('is needed after an hour, and possible for thirty days from the last time', async () => {
    const { web, client, first, renew, pass } = await signedIn();
    pass(3599);
    expect(await web.statusWith(first.access_token)).toBe(200);
    pass(1);
    expect(await web.statusWith(first.access_token)).toBe(401);
    pass(29 * day);
    const second = await renew(first);
    pass(30 * day - 1);
    const third = await renew(second);
    expect(await web.statusWith(third.access_token)).toBe(200);
    pass(30 * day);
    await expectError(client.refresh(third.refresh_token), 400, 'invalid_grant');
  });

  it('works again for a client whose reply was lost, however much later', async () => {
    const { web, first, renew, pass } = await signedIn();
    await renew(first);
    pass(5 * day);
    expect(await web.statusWith((await renew(first)).access_token)).toBe(200);
  });

  it.each(['access', 'refresh'])(
    'ends the grant on a late replay, once the new %s token was used',
    async (used) => {
      const { web, core, client, first, renew, pass } = await signedIn();
      let newest = await renew(first);
      if (used === 'access') await web.statusWith(newest.access_token);
      else newest = await renew(newest);
      pass(121);
      await expectError(client.refresh(first.refresh_token), 400, 'invalid_grant');
      expect(await web.statusWith(newest.access_token)).toBe(401);
      await expectError(client.refresh(newest.refresh_token), 400, 'invalid_grant');
      expect(core.grants().list()).toEqual([]);
    },
  );

  it('exposes a second chain that began within the grace period', async () => {
    const { web, core, client, first, renew, pass } = await signedIn();
    const [mine, stolen] = [await renew(first), await renew(first)];
    pass(3600);
    await web.statusWith((await renew(mine)).access_token);
    pass(121);
    await expectError(client.refresh(stolen.refresh_token), 400, 'invalid_grant');
    expect(core.grants().list()).toEqual([]);
  });

  it('keeps a client connected that stores the reply to a straggler of its burst', async () => {
    const { web, first, renew, pass } = await signedIn();
    const third = await renew(await renew(first));
    await web.statusWith(third.access_token);
    pass(76);
    const straggler = await renew(first);
    pass(3600);
    expect(await web.statusWith((await renew(straggler)).access_token)).toBe(200);
  });

  it('allows twenty repeats and no more', async () => {
    const { core, client, first, renew } = await signedIn();
    expect((await times(21, () => renew(first))).filter(({ error }) => error)).toEqual([]);
    await expectError(client.refresh(first.refresh_token), 400, 'invalid_grant');
    expect(core.grants().list()).toEqual([]);
  });

  it('narrows one access token on request, and never widens', async () => {
    const { web, core, client, first, renew } = await signedIn({}, { scope: 'discussion:read' });
    const held = 'governance:read discussion:read';
    await expectError(
      client.refresh(first.refresh_token, { scope: `${held} source:read` }),
      400,
      'invalid_scope',
    );
    const repeated = await renew(first, { scope: `${held} discussion:write offline_access` });
    expect(repeated.scope).toBe(held);

    const narrow = await renew(repeated, { scope: 'discussion:read' });
    expect((await web.call(narrow.access_token, 'list_projects')).isError).toBe(true);
    expect((await renew(narrow)).scope).toBe(held);
    expect(core.grants().list()[0].scopes.join(' ')).toBe(held);
  });

  it("takes no other kind of token, nor another client's", async () => {
    const { web, client, first } = await signedIn();
    await expectError((await web.client()).refresh(first.refresh_token), 400, 'invalid_grant');
    await expectError(client.refresh(first.access_token), 400, 'invalid_grant');
    expect(await web.statusWith(first.refresh_token)).toBe(401);
    expect(await web.statusWith(await client.code())).toBe(401);
    expect((await client.refresh(first.refresh_token)).status).toBe(200);
  });
});

describe('revocation by a client', () => {
  it.each(['access_token', 'refresh_token'])('of its %s ends that grant alone', async (kind) => {
    const { web, client, first } = await signedIn();
    const second = await client.signIn();
    await expectError((await web.client()).revoke(first[kind]), 400, 'invalid_grant');
    expect(await web.statusWith(first.access_token)).toBe(200);

    for (const _again of [1, 2]) expect((await client.revoke(first[kind])).status).toBe(200);
    expect(await web.statusWith(first.access_token)).toBe(401);
    await expectError(client.refresh(first.refresh_token), 400, 'invalid_grant');
    expect(await web.statusWith(second.access_token)).toBe(200);
  });
});

describe('a sign-in', () => {
  it('holds only under its issuer, and is still there when that returns', async () => {
    const steward = await servePublicly({ OPPEN_PUBLIC_URL: '' });
    const move = async (public_url) => {
      await steward.core.settings.update({ public_url });
      await steward.core.service.start();
      return visitor(steward, public_url ?? steward.origin);
    };
    const client = await steward.web.client();
    const { access_token, refresh_token } = await client.signIn();
    expect(await steward.web.statusWith(access_token, { 'x-forwarded-for': '192.0.2.1' })).toBe(401);

    const elsewhere = await move('https://new.test');
    expect([await elsewhere.statusWith(access_token), await steward.web.statusWith(access_token)]).toEqual([
      401, 401,
    ]);
    await expectError(client.refresh(refresh_token), 400, 'invalid_grant');

    expect(await (await move(null)).statusWith(access_token)).toBe(200);
    expect((await client.refresh(refresh_token)).status).toBe(200);
  });

  it('leaves no secret in the database or the log', async () => {
    const { web, state, core } = await servePublicly({ MCP_LOG_LEVEL: 'info' });
    const client = await web.client({ token_endpoint_auth_method: 'client_secret_post' });
    await (await client.authorize()).submit({ password: 'a-mistyped-password' });
    const code = await client.code();
    const { access_token, refresh_token } = await (await client.redeem(code)).json();
    await web.call(access_token, 'list_projects');
    await client.refresh(access_token);

    const databases = readdirSync(state).filter((name) => name.startsWith('steward.db'));
    const stored = [core.logFile, ...databases.map((name) => join(state, name))]
      .map((file) => readFileSync(file, 'latin1'))
      .join();
    expect(stored).toContain(client.id);
    expect(stored).toContain('wrong owner password');
    for (const secret of [
      client.secret,
      code,
      access_token,
      refresh_token,
      web.password(),
      'a-mistyped-password',
    ])
      expect(stored).not.toContain(secret);
  });
});

describe('the limits per minute', () => {
  it("turn a stranger's flood away, but no valid refresh, revocation or MCP call", async () => {
    const { web, client, first, renew, pass } = await signedIn();
    pass(60);
    const code = await client.code();
    pass(60);
    const floods = {
      '/register': [60, () => web.register()],
      '/authorize': [60, () => web.send(client.url())],
      '/token': [60, () => client.refresh('guess')],
      '/revoke': [60, () => client.revoke('guess')],
      '/consent': [10, () => web.post('/consent', { decision: 'allow' })],
    };
    for (const [path, [limit, send]] of Object.entries(floods)) {
      const turnedAway = (await times(limit + 2, send)).filter(({ status }) => status === 429);
      expect(
        turnedAway.map(({ headers }) => headers.get('retry-after')),
        path,
      ).toEqual(['60', '60']);
    }
    const second = await renew(first);
    expect(await web.statusWith(second.access_token)).toBe(200);
    expect((await client.redeem(code)).status).toBe(200);
    expect((await client.revoke(second.refresh_token)).status).toBe(200);
    pass(60);
    expect(await client.signIn()).toHaveProperty('access_token');
  });
});
