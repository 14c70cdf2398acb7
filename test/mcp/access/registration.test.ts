import { describe, expect, it } from 'vitest';
import { chatGptCallback, publicUrl } from '../../support/oauth.ts';
import { expectError, servePublicly, stopClock } from '../../support/public-steward.ts';

describe('discovery', () => {
  it('names the configured issuer, whatever a proxy header says', async () => {
    const { web } = await servePublicly({ OPPEN_DISCUSSION_MODE: 'read' });
    const headers = { 'x-forwarded-host': 'other.test', 'x-forwarded-proto': 'http' };
    const read = async (path) => (await web.send(`/.well-known/${path}`, { headers })).json();
    const scopes = ['governance:read', 'discussion:read'];

    for (const path of ['oauth-protected-resource', 'oauth-protected-resource/mcp']) {
      expect(await read(path)).toMatchObject({
        resource: `${publicUrl}/mcp`,
        authorization_servers: [publicUrl],
        scopes_supported: scopes,
      });
    }
    expect(await read('oauth-authorization-server')).toMatchObject({
      issuer: publicUrl,
      token_endpoint: `${publicUrl}/token`,
      scopes_supported: [...scopes, 'offline_access'],
      code_challenge_methods_supported: ['S256'],
      authorization_response_iss_parameter_supported: true,
    });
    expect((await web.send('/.well-known/openid-configuration')).status).toBe(404);
  });
});

describe('registration', () => {
  it("accepts the known clients' callbacks, loopback, and the owner's extras", async () => {
    const { web } = await servePublicly({ OPPEN_EXTRA_REDIRECT_URIS: '["https://mine.test/back"]' });
    for (const uri of [
      chatGptCallback,
      'https://chatgpt.com/connector/oauth/Ab_9-x',
      'https://claude.ai/api/mcp/auth_callback',
      'https://vscode.dev/redirect',
      'https://insiders.vscode.dev/redirect',
      'https://www.cursor.com/agents/mcp/oauth/callback',
      'cursor://anysphere.cursor-mcp/oauth/callback',
      'http://127.0.0.1:33418/',
      'http://localhost',
      'http://[::1]:5000/callback/abc?from=app',
      'https://mine.test/back',
    ]) {
      const response = await web.register({ redirect_uris: [uri] });
      expect([response.status, (await response.json()).redirect_uris]).toEqual([201, [uri]]);
    }
  });

  it('refuses every other callback, even beside a good one', async () => {
    const { web } = await servePublicly({ OPPEN_EXTRA_REDIRECT_URIS: '["https://mine.test/back"]' });
    for (const uri of [
      'https://other.test/callback',
      'https://mine.test/back/more',
      'https://chatgpt.com.other.test/connector_platform_oauth_redirect',
      'https://chatgpt.com/connector/oauth/../../share',
      `${chatGptCallback}?next=x`,
      `${chatGptCallback}\n`,
      'http://chatgpt.com/connector_platform_oauth_redirect',
      'http://localhost.other.test/',
      'http://localhost:80@other.test/',
      'http://localhost\\@other.test/',
      'http://localhost:99999/',
      'http://127.0.0.1/callback#part',
      'javascript:void(0)',
      '',
    ]) {
      await expectError(web.register({ redirect_uris: [chatGptCallback, uri] }), 400, 'invalid_redirect_uri');
    }
  });

  it('names what is wrong with other metadata', async () => {
    const { web } = await servePublicly();
    for (const redirect_uris of [undefined, [], 'text', [7], Array(11).fill(chatGptCallback)])
      await expectError(web.register({ redirect_uris }), 400, 'invalid_redirect_uri');
    for (const metadata of [
      { token_endpoint_auth_method: 'private_key_jwt' },
      { grant_types: ['client_credentials'] },
      { response_types: ['token'] },
      { client_name: {} },
    ])
      await expectError(web.register(metadata), 400, 'invalid_client_metadata');
    for (const body of ['', '{', 'null', '[]'])
      await expectError(web.send('/register', { method: 'POST', body }), 400, 'invalid_client_metadata');
  });

  it('gives a secret that never expires unless the client declines one, and only the grants it supports', async () => {
    const { web } = await servePublicly();
    const grant_types = ['authorization_code', 'urn:ietf:params:oauth:grant-type:device_code'];
    expect(
      await (await web.register({ token_endpoint_auth_method: undefined, grant_types })).json(),
    ).toMatchObject({
      token_endpoint_auth_method: 'client_secret_basic',
      client_secret: expect.stringMatching(/.{43}/),
      client_secret_expires_at: 0,
      grant_types: ['authorization_code', 'refresh_token'],
    });
    expect(await (await web.register()).json()).not.toHaveProperty('client_secret');
  });

  it.each([
    ['Chat\u202eGPT\n\u001b[2J', 'Chat GPT [2J'],
    [`${'x'.repeat(99)}😀 and more`, 'x'.repeat(99)],
    ['\u200b', 'MCP client'],
    [null, 'MCP client'],
  ])('keeps the name %j as one plain line', async (client_name, kept) => {
    const { web, core } = await servePublicly();
    await (await web.client({ client_name })).signIn();
    expect(core.grants().list()).toMatchObject([{ name: kept }]);
  });

  it('makes room at 1,000 by dropping the oldest client that was never approved', async () => {
    const pass = stopClock();
    const { web, core } = await servePublicly();
    const [approved, oldest, next] = [await web.client(), await web.client(), await web.client()];
    await approved.signIn();
    core.grants().revokeAll();
    for (let count = 3; count <= 1000; count++) {
      pass(2);
      await web.register();
    }
    const statuses = [approved, oldest, next].map(
      async (client) => (await client.authorize()).response.status,
    );
    expect(await Promise.all(statuses)).toEqual([200, 400, 200]);
  });
});
