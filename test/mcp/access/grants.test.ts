import { execaSync } from 'execa';
import { describe, expect, it } from 'vitest';
import { fileId } from '../../../src/mcp/tools/file-links.ts';
import { publicUrl } from '../../support/oauth.ts';
import { base, stewardProject } from '../../support/projects.ts';
import { servePublicly } from '../../support/public-steward.ts';
import { home } from '../../support/steward.ts';

const everythingOn = { share: 'source', memory_write: true, commands: true };

describe('a grant and the settings', () => {
  it('is not widened by a switch, but its client can ask for more with its old registration', async () => {
    const { web, root, register } = await servePublicly();
    const client = await web.client({ scope: 'governance:read' });
    const old = await client.signIn({ scope: 'governance:read source:read' });
    register([{ path: root('shop'), share: 'source' }]);
    const listSource = ({ access_token }) =>
      web.call(access_token, 'list_project_files', { project_id: 'shop' });

    const refused = await listSource(await (await client.refresh(old.refresh_token)).json());
    const [challenge] = refused._meta['mcp/www_authenticate'];
    expect(refused.isError).toBe(true);
    expect(challenge).toMatch(/^Bearer .*error="insufficient_scope", error_description="[^"]+"/);
    expect(challenge).toContain(`resource_metadata="${publicUrl}/.well-known/oauth-protected-resource/mcp"`);
    expect(
      (await web.call(old.access_token, 'read_file', { project_id: 'shop', path: 'README.md' })).isError,
    ).toBe(true);

    const wider = await client.signIn({ scope: /scope="([^"]+)"/.exec(challenge)[1] });
    expect(wider.scope).toBe('governance:read source:read');
    expect((await listSource(wider)).isError).toBeUndefined();

    register([root('shop')]);
    expect(await listSource(wider)).toEqual({ isError: true, content: [expect.anything()] });
    expect((await web.call(wider.access_token, 'list_projects')).structuredContent.total).toBe(1);
  });
});

describe('a grant for one project', () => {
  it('gets from every tool what it would get if the other project did not exist', async () => {
    const treeOf = (word) => ({
      ...stewardProject({
        decisions: [{ title: `Deploy the ${word}` }],
        items: [{ title: `Fund the ${word}` }],
      }),
      'docs/memory/backlog.md': `- [ ] Deploy the ${word}\n`,
    });
    const place = home(
      { shop: treeOf('till'), clinic: treeOf('ward') },
      { shop: everythingOn, clinic: everythingOn },
    );
    execaSync('git', ['init', '-q'], { cwd: place.root('clinic') });
    const { web, idOf, root, register } = await servePublicly({ OPPEN_DISCUSSION_MODE: 'write' }, place);
    const { access_token } = await (await web.client()).signIn({}, { project: idOf('shop') });
    const { tools } = (await (await web.rpc(access_token, 'tools/list')).json()).result;

    const path = `${base}/Memory/entries/M-0001.md`;
    const samples = {
      path,
      id: fileId({ projectId: idOf('clinic'), path }),
      query: 'deploy ward',
      discussion_id: 'D-000001',
      request_id: 'the-id-of-one-request',
      expected_revision: '0'.repeat(64),
    };
    const sampleFor = (name, schema) =>
      samples[name] ?? schema.const ?? schema.enum?.[0] ?? (schema.type === 'boolean' || 'text');
    const calls = tools.flatMap(({ name, inputSchema: { properties, required = [] } }) => {
      const given = Object.fromEntries(required.map((key) => [key, sampleFor(key, properties[key])]));
      const named = 'project_id' in properties ? [idOf('clinic'), 'clinic', root('clinic')] : [];
      return [
        ...named.map((project_id) => [name, { ...given, project_id }]),
        ...(required.includes('project_id') || name === 'get_skill_guide' ? [] : [[name, given]]),
      ];
    });
    const answers = async () => {
      const all = [];
      for (const [name, given] of calls) all.push([name, given, await web.call(access_token, name, given)]);
      return all;
    };

    const beside = await answers();
    expect(tools.length).toBeGreaterThan(25);
    expect(JSON.stringify(beside)).toContain('Deploy the till');
    // The arguments were good, so it was the look-up that refused.
    for (const [name, given, { content }] of beside)
      if (given.project_id || given.id) expect(content[0].text, name).toMatch(/^No such project/);
    register([{ path: root('shop'), ...everythingOn }]);
    expect(beside).toEqual(await answers());
  });
});

describe('a token check', () => {
  it('writes nothing but the first use in each minute', async () => {
    const { web, core } = await servePublicly();
    const { access_token } = await (await web.client()).signIn();
    const changes = () => core.database().prepare('SELECT total_changes()').pluck().get();
    await web.statusWith(access_token);
    const before = changes();
    for (let count = 0; count < 5; count++) await web.statusWith(access_token);
    expect(changes()).toBe(before);
    expect(core.grants().list()[0].lastUsedAt).toBeGreaterThan(0);
  });

  it('admits a valid token when the database cannot be written', async () => {
    const { web, core } = await servePublicly();
    const client = await web.client();
    const { access_token } = await (await client.refresh((await client.signIn()).refresh_token)).json();
    core.database().pragma('query_only = ON');
    expect(await web.statusWith(access_token)).toBe(200);
    expect(core.grants().list()[0].lastUsedAt).toBeNull();
  });
});
