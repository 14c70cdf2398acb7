import { join } from 'node:path';
import { UnauthorizedError } from '@modelcontextprotocol/sdk/client/auth.js';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { execa } from 'execa';
import * as oauth from 'oauth4webapi';
import { describe, expect, it, onTestFinished } from 'vitest';
import { freePort } from '../support/free-port.ts';
import { chatGptCallback, publicUrl, returned } from '../support/oauth.ts';
import { servePublicly, stopClock } from '../support/public-steward.ts';

const mcpUrl = new URL(`${publicUrl}/mcp`);

describe.each(['none', 'client_secret_post', 'client_secret_basic'])('authenticating by %s', (method) => {
  const metadata = {
    client_name: 'Outside client',
    redirect_uris: [chatGptCallback],
    token_endpoint_auth_method: method,
  };

  it("the SDK's client signs in, refreshes, and asks again once revoked", async () => {
    const pass = stopClock();
    const { web } = await servePublicly();
    const kept = { signIns: [] };
    const keep = (name) => (value) => void Object.assign(kept, { [name]: value });
    const authProvider = {
      redirectUrl: chatGptCallback,
      clientMetadata: metadata,
      clientInformation: () => kept.client,
      saveClientInformation: keep('client'),
      tokens: () => kept.tokens,
      saveTokens: keep('tokens'),
      codeVerifier: () => kept.verifier,
      saveCodeVerifier: keep('verifier'),
      invalidateCredentials: () => keep('tokens')(undefined),
      redirectToAuthorization: (url) => void kept.signIns.push(url.href),
    };
    const transport = () => new StreamableHTTPClientTransport(mcpUrl, { authProvider, fetch: web.fetch });
    const client = new Client({ name: 'sdk', version: '1' });
    onTestFinished(() => client.close());
    const count = async () => (await client.callTool({ name: 'list_projects' })).structuredContent.total;

    await expect(client.connect(transport())).rejects.toThrow(UnauthorizedError);
    await transport().finishAuth(returned(await (await web.visit(kept.signIns[0])).submit()).code);
    await client.connect(transport());
    expect(await count()).toBe(2);

    const first = kept.tokens;
    pass(3600);
    expect(await count()).toBe(2);
    expect(kept.tokens.refresh_token).not.toBe(first.refresh_token);

    // The SDK has no call that revokes.
    const { client_id, client_secret } = kept.client;
    await web.post('/revoke', { client_id, client_secret, token: kept.tokens.refresh_token });
    await expect(count()).rejects.toThrow(UnauthorizedError);
    expect(kept.signIns).toHaveLength(2);
  });

  it('oauth4webapi discovers, registers, signs in, refreshes and revokes', async () => {
    const { web } = await servePublicly();
    const options = { [oauth.customFetch]: web.fetch, additionalParameters: { resource: mcpUrl.href } };
    const resource = await oauth.processResourceDiscoveryResponse(
      mcpUrl,
      await oauth.resourceDiscoveryRequest(mcpUrl, options),
    );
    const issuer = new URL(resource.authorization_servers[0]);
    const server = await oauth.processDiscoveryResponse(
      issuer,
      await oauth.discoveryRequest(issuer, { ...options, algorithm: 'oauth2' }),
    );
    const client = await oauth.processDynamicClientRegistrationResponse(
      await oauth.dynamicClientRegistrationRequest(server, metadata, options),
    );
    const credentials = {
      none: oauth.None,
      client_secret_post: oauth.ClientSecretPost,
      client_secret_basic: oauth.ClientSecretBasic,
    }[method](client.client_secret);

    const [verifier, state] = [oauth.generateRandomCodeVerifier(), oauth.generateRandomState()];
    const query = new URLSearchParams({
      client_id: client.client_id,
      redirect_uri: chatGptCallback,
      response_type: 'code',
      scope: server.scopes_supported.join(' '),
      code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
      resource: resource.resource,
      state,
    });
    const decide = async (decision) => {
      const { headers } = await (await web.visit(`${server.authorization_endpoint}?${query}`)).submit({
        decision,
      });
      return oauth.validateAuthResponse(server, client, new URL(headers.get('location')), state);
    };
    await expect(decide('deny')).rejects.toMatchObject({ error: 'access_denied' });
    const redeemed = await oauth.authorizationCodeGrantRequest(
      server,
      client,
      credentials,
      await decide('allow'),
      chatGptCallback,
      verifier,
      options,
    );
    const first = await oauth.processAuthorizationCodeResponse(server, client, redeemed);

    const refresh = async ({ refresh_token }) =>
      oauth.processRefreshTokenResponse(
        server,
        client,
        await oauth.refreshTokenGrantRequest(server, client, credentials, refresh_token, options),
      );
    const second = await refresh(first);
    expect(await web.statusWith(second.access_token)).toBe(200);

    await oauth.processRevocationResponse(
      await oauth.revocationRequest(server, client, credentials, second.refresh_token, options),
    );
    await expect(refresh(second)).rejects.toMatchObject({ error: 'invalid_grant' });
    await expect(
      oauth.protectedResourceRequest(second.access_token, 'GET', mcpUrl, undefined, undefined, options),
    ).rejects.toMatchObject({
      cause: [{ scheme: 'bearer', parameters: { error: 'invalid_token' } }],
    });
  });
});

it('passes both authorization scenarios of the conformance suite', async () => {
  const { web, origin, folder, core } = await servePublicly({ OPPEN_PUBLIC_URL: '' });
  const port = await freePort();
  const { id } = await web.client({ redirect_uris: [`http://127.0.0.1:${port}/callback`] });
  const suite = execa(
    'conformance',
    [
      'authorization',
      '--url',
      origin,
      '--client-id',
      id,
      '--port',
      String(port),
      '--resource',
      `${origin}/mcp`,
    ],
    {
      preferLocal: true,
      localDir: process.cwd(),
      cwd: folder,
      env: { HOME: join(folder, 'home'), NO_COLOR: '1' },
      reject: false,
    },
  );
  onTestFinished(() => void suite.kill());
  let printed = '';
  suite.stdout.on('data', (chunk) => {
    printed += chunk;
  });
  await expect.poll(() => printed, { timeout: 50_000 }).toContain('Callback server started');
  const { headers } = await (await web.visit(/^http\S+\/authorize\S+/m.exec(printed)[0])).submit();
  await web.fetch(headers.get('location'));

  const { exitCode, stdout } = await suite;
  expect(stdout).toMatch(/authorization-server-metadata-endpoint: 1 passed, 0 failed/);
  expect(stdout).toMatch(/authorization-code-grant: 1 passed, 0 failed/);
  expect([exitCode, core.grants().list().length]).toEqual([0, 1]);
});
