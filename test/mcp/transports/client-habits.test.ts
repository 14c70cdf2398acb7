// Ways in which real clients have failed against other MCP servers.
import { describe, expect, it } from 'vitest';
import { returned } from '../../support/oauth.ts';
import { servePublicly, shopAndClinic, stopClock } from '../../support/public-steward.ts';

async function connected() {
  const place = shopAndClinic();
  // With every switch on, every tool is listed.
  place.register([{ path: place.root('shop'), share: 'source', memory_write: true, commands: true }]);
  const steward = await servePublicly({ OPPEN_DISCUSSION_MODE: 'write' }, place);
  const client = await steward.web.client({ token_endpoint_auth_method: 'client_secret_post' });
  const tokens = await client.signIn();
  const rpc = (...request) => steward.web.rpc(tokens.access_token, ...request);
  const schemas = async () =>
    (await (await rpc('tools/list')).json()).result.tools.flatMap((tool) => [
      tool.inputSchema,
      tool.outputSchema,
    ]);
  return { ...steward, client, tokens, rpc, schemas };
}

const initialize = {
  protocolVersion: '2025-06-18',
  capabilities: {},
  clientInfo: { name: 'old', version: '1' },
};

describe('signing in', () => {
  it('opens with a 401, whatever the method or body', async () => {
    const { web } = await connected();
    for (const init of [
      {},
      { method: 'HEAD' },
      { method: 'DELETE' },
      { method: 'OPTIONS' },
      { method: 'POST', body: '{' },
    ]) {
      const { status, headers } = await web.send('/mcp', init);
      expect([status, headers.get('www-authenticate')]).toEqual([
        401,
        expect.stringContaining('resource_metadata='),
      ]);
    }
  });

  it('does not invite a client ID document, which would displace registration', async () => {
    const { web } = await connected();
    const metadata = await (await web.send('/.well-known/oauth-authorization-server')).json();
    expect(metadata).not.toHaveProperty('client_id_metadata_document_supported');
    expect(metadata.token_endpoint_auth_methods_supported).toContain('none');
  });

  it.each(['', ' ', undefined, 'offline_access'])(
    'takes the scope %j for all that is on, with a refresh token',
    async (scope) => {
      const { client } = await connected();
      const tokens = await client.signIn({ scope });
      expect(tokens.scope.split(' ')).toHaveLength(6);
      expect((await client.refresh(tokens.refresh_token, { scope })).status).toBe(200);
    },
  );

  it('leaves the consent page by a 303 that no form-action can block', async () => {
    const { client } = await connected();
    const { response, submit } = await client.authorize();
    expect(response.headers.get('content-security-policy')).not.toContain('form-action');
    const answer = await submit();
    expect([answer.status, returned(answer).code]).toEqual([303, expect.any(String)]);
  });
});

describe('staying connected', () => {
  it('survives hourly bursts of parallel refreshes, whichever reply is kept', async () => {
    const pass = stopClock();
    const { web, client, tokens } = await connected();
    let kept = tokens;
    for (const index of [0, 19, 7]) {
      pass(3600);
      const refresh = async () => (await client.refresh(kept.refresh_token)).json();
      const replies = await Promise.all(Array.from({ length: 19 }, refresh));
      await web.statusWith(replies[0].access_token);
      pass(76);
      replies.push(await refresh());
      for (const { access_token } of replies) expect(await web.statusWith(access_token)).toBe(200);
      kept = replies[index];
    }
  });

  it('keeps a registration and its secret for years', async () => {
    const pass = stopClock();
    const { client } = await connected();
    pass(3 * 365 * 86_400);
    expect(await client.signIn()).toHaveProperty('access_token');
  });

  it('opens no session, and ignores one from before a restart', async () => {
    const { core, rpc } = await connected();
    const opened = await rpc('initialize', initialize);
    expect([opened.status, opened.headers.get('mcp-session-id')]).toEqual([200, null]);
    await core.service.stop();
    await core.service.start();
    expect((await rpc('tools/list', {}, { 'mcp-session-id': 'long-dead' })).status).toBe(200);
  });
});

describe('calling', () => {
  it('works in both eras of the protocol', async () => {
    const { rpc } = await connected();
    const _meta = {
      'io.modelcontextprotocol/protocolVersion': '2026-07-28',
      'io.modelcontextprotocol/clientCapabilities': {},
      'io.modelcontextprotocol/clientInfo': { name: 'new', version: '1' },
    };
    const headers = { 'mcp-protocol-version': '2026-07-28', 'mcp-method': 'server/discover' };
    expect(
      (await (await rpc('server/discover', { _meta }, headers)).json()).result.supportedVersions,
    ).toContain('2026-07-28');
    expect((await (await rpc('initialize', initialize)).json()).result.protocolVersion).toBe('2025-06-18');
  });

  it('works with a trailing slash, and with any Accept', async () => {
    const { web, tokens } = await connected();
    for (const accept of ['*/*', 'application/json', 'text/event-stream', '']) {
      const headers = { accept, authorization: `Bearer ${tokens.access_token}` };
      const response = await web.postJson('/mcp/', { jsonrpc: '2.0', id: 1, method: 'ping' }, headers);
      expect([response.status, await response.json()]).toEqual([200, { jsonrpc: '2.0', id: 1, result: {} }]);
    }
  });

  it('finds schemas in JSON Schema 2020-12, with no tuple and no union at the root', async () => {
    const schemas = await (await connected()).schemas();
    expect(schemas.length).toBeGreaterThan(10);
    for (const { $schema = 'draft/2020-12', type, anyOf, oneOf, allOf, ...rest } of schemas) {
      expect($schema).toContain('draft/2020-12');
      expect([type, anyOf ?? oneOf ?? allOf]).toEqual(['object', undefined]);
      expect(JSON.stringify(rest)).not.toMatch(/"prefixItems"|"items":\[/);
    }
  });
});
