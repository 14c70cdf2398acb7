import { describe, expect, it } from 'vitest';
import { chatGptCallback, publicUrl, returned } from '../../support/oauth.ts';
import { servePublicly, stopClock } from '../../support/public-steward.ts';

async function withClient(environment = {}, metadata = {}) {
  const steward = await servePublicly({ OPPEN_DISCUSSION_MODE: 'write', ...environment });
  return { ...steward, client: await steward.web.client(metadata) };
}

describe('an authorization request', () => {
  it('is never redirected until the client and its callback are established', async () => {
    const { client } = await withClient();
    for (const query of [
      { client_id: 'unknown' },
      { client_id: undefined },
      { client_id: [client.id, client.id] },
      { redirect_uri: 'https://other.test/' },
      { redirect_uri: 'https://claude.ai/api/mcp/auth_callback' },
      { redirect_uri: `${chatGptCallback}/` },
      { redirect_uri: [chatGptCallback, 'https://other.test/'] },
    ]) {
      const { response } = await client.authorize(query);
      expect([response.status, response.headers.get('location')]).toEqual([400, null]);
    }
  });

  it('returns any other fault to the client, with the state and the issuer', async () => {
    const { client } = await withClient();
    for (const [query, error] of [
      [{ response_type: 'token' }, 'unsupported_response_type'],
      [{ response_type: undefined }, 'invalid_request'],
      [{ code_challenge: undefined }, 'invalid_request'],
      [{ code_challenge: 'short' }, 'invalid_request'],
      [{ code_challenge_method: 'plain' }, 'invalid_request'],
      [{ code_challenge_method: undefined }, 'invalid_request'],
      [{ scope: ['governance:read', 'discussion:read'] }, 'invalid_request'],
      [{ scope: 'governance:read admin' }, 'invalid_scope'],
      [{ scope: 'commands:run' }, 'invalid_scope'],
      [{ resource: 'https://other.test/mcp' }, 'invalid_target'],
      [{ resource: [`${publicUrl}/mcp`, 'nonsense'] }, 'invalid_target'],
    ]) {
      const { response } = await client.authorize(query);
      expect(returned(response), JSON.stringify(query)).toMatchObject({
        error,
        state: 'a state',
        iss: publicUrl,
      });
    }
  });

  it('may leave out a sole callback, the state and the resource, or spell the resource loosely', async () => {
    const { client } = await withClient();
    for (const resource of [undefined, 'HTTPS://Steward.TEST:443/mcp/']) {
      const { submit } = await client.authorize({ redirect_uri: undefined, state: undefined, resource });
      expect(Object.keys(returned(await submit()))).toEqual(['code', 'iss']);
    }
  });

  it("lets a loopback callback change its port but nothing else, and keeps the callback's query", async () => {
    const { client } = await withClient({}, { redirect_uris: ['http://127.0.0.1:33418/back?a=b%20c'] });
    const state = '&=+ 状态\r\n';
    const response = await (
      await client.authorize({ redirect_uri: 'http://127.0.0.1:5/back?a=b%20c', state })
    ).submit();
    expect(response.headers.get('location')).toMatch(/^http:\/\/127\.0\.0\.1:5\/back\?a=b%20c&code=/);
    expect(returned(response).state).toBe(state);
    for (const redirect_uri of ['http://127.0.0.1:5/other?a=b%20c', 'http://localhost:5/back?a=b%20c'])
      expect((await client.authorize({ redirect_uri })).response.status).toBe(400);
  });

  it('stops using an extra callback once the owner withdraws it', async () => {
    const { web, core } = await servePublicly();
    await core.settings.update({ extra_redirect_uris: ['https://mine.test/back'] });
    const client = await web.client({ redirect_uris: ['https://mine.test/back'] });
    expect((await client.authorize()).response.status).toBe(200);
    await core.settings.update({ extra_redirect_uris: null });
    expect((await client.authorize()).response.status).toBe(400);
  });
});

describe('the consent page', () => {
  it("shows the client's name as text, where it returns to, and no project", async () => {
    const { client, idOf } = await withClient({}, { client_name: '<img src=x> "Co" & $&' });
    const { page, response } = await client.authorize();
    expect(page).toContain('<bdi>&lt;img src=x&gt; &quot;Co&quot; &amp; $&amp;</bdi>');
    expect(page).toContain('<strong>chatgpt.com</strong>');
    expect(page).not.toMatch(new RegExp(`<script|clinic|${idOf('clinic')}`));
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
      'referrer-policy': 'same-origin',
      'cache-control': 'no-store',
      'set-cookie': expect.stringMatching(/^__Host-.*; HttpOnly; Secure; SameSite=Lax$/),
    });
  });

  it.each([
    ['zh-TW,zh;q=0.9,en;q=0.8', 'zh-CN'],
    ['de, en;q=0.2, PT;q=0.7', 'pt-BR'],
    ['zh;q=0, fr', 'en'],
    [';;,', 'en'],
  ])('answers %s in %s', async (wanted, language) => {
    const { client } = await withClient();
    expect((await client.authorize({}, { 'accept-language': wanted })).page).toContain(
      `<html lang="${language}">`,
    );
  });

  it("asks again after a wrong password, keeping the owner's ticks, and then gives one code", async () => {
    const { client } = await withClient();
    const { submit, page } = await client.authorize();
    const password = 'wrong';
    const again = await submit({ password, scope: ['discussion:read'] });
    const ticked = (text) => [...text.matchAll(/value="([\w:]+)" checked/g)].map(([, scope]) => scope);
    expect([again.status, again.headers.get('location')]).toEqual([403, null]);
    expect(ticked(page)).toHaveLength(3);
    expect(ticked(await again.text())).toEqual(['governance:read', 'discussion:read']);
    expect((await submit({ password: '' })).status).toBe(403);

    const replies = await Promise.all([submit(), submit()]);
    expect(replies.map(({ status }) => status).sort()).toEqual([303, 403]);
  });

  it('needs no password to deny, and cannot be allowed afterwards', async () => {
    const { client } = await withClient();
    const { submit } = await client.authorize();
    expect(returned(await submit({ decision: 'deny', password: '' }))).toEqual({
      error: 'access_denied',
      error_description: 'The owner declined.',
      state: 'a state',
      iss: publicUrl,
    });
    expect((await submit()).status).toBe(403);
  });

  it('takes the form only from the browser that opened it, on this origin', async () => {
    const { client } = await withClient();
    const [{ submit, cookie }, other] = [await client.authorize(), await client.authorize()];
    const refused = [
      await submit({}, { origin: publicUrl }),
      await submit({}, { origin: publicUrl, cookie: other.cookie }),
      await submit({}, { cookie }),
      await submit({}, { cookie, origin: 'null' }),
      await submit({}, { cookie, origin: 'https://other.test' }),
      await submit({ csrf: 'guess' }),
      await submit({ csrf: undefined }),
    ];
    expect(refused.map(({ status }) => status)).toEqual(Array(7).fill(403));
    expect((await submit({ decision: 'maybe' })).status).toBe(400);
    expect((await submit()).status).toBe(303);
  });

  it('keeps two tabs open at once, each for ten minutes', async () => {
    const pass = stopClock();
    const { client } = await withClient();
    const first = await client.authorize();
    const second = await client.authorize({}, { cookie: first.cookie });
    expect(second.cookie).toBe(first.cookie);
    pass(599);
    expect((await first.submit()).status).toBe(303);
    pass(1);
    expect((await second.submit()).status).toBe(403);
  });

  it('grants only what was asked for, switched on and left ticked', async () => {
    const { client } = await withClient();
    const granted = async (scope, ticked) =>
      (await client.signIn({ scope }, ticked && { scope: ticked })).scope;
    expect(await granted('governance:read source:read')).toBe('governance:read');
    expect(await granted('discussion:write')).toBe('discussion:read discussion:write');
    expect(await granted('governance:read', ['discussion:read'])).toBe('governance:read');
    expect(await granted('', ['discussion:read'])).toBe('governance:read discussion:read');
    expect(await granted('', ['discussion:write'])).toBe('governance:read');
    expect((await (await client.authorize({ scope: 'discussion:read' })).submit({ scope: [] })).status).toBe(
      400,
    );
  });

  it('names the projects only after the password, and grants the chosen ones', async () => {
    const { client, core, idOf } = await withClient();
    const { submit } = await client.authorize();
    expect(await (await submit({ decision: 'choose', password: 'wrong' })).text()).not.toContain('clinic');
    const chosen = { password: undefined, reach: 'chosen', project: idOf('shop') };
    expect((await submit(chosen)).status).toBe(403);

    expect(await (await submit({ decision: 'choose' })).text()).toContain('clinic');
    expect(await (await submit({ ...chosen, project: [] })).text()).toContain('Tick at least one project.');
    await client.redeem(returned(await submit(chosen)).code);
    expect(core.grants().list()).toMatchObject([
      { kind: 'oauth', issuer: publicUrl, projectIds: [idOf('shop')] },
    ]);
  });
});
