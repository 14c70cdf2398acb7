import { mkdirSync, readdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { discussing, folder, request, sha256, writable, writerAt } from '../../support/discussions.ts';
import { base, stepwiseProject, stewardProject } from '../../support/projects.ts';
import { home, open, owner } from '../../support/steward.ts';

const key = `ghp_${'a1'.repeat(18)}`;

describe('saving a discussion', () => {
  it('writes exactly the content, and an index', async () => {
    const { create, files, read } = discussing();
    const content = '\uFEFF# 部署\r\n\r\nNo last line break ';
    const saved = await create({ topic: 'Why Postgres?', content, description: 'Chose <it> [twice]' });
    expect(saved).toMatchObject({
      id: 'D-000001',
      path: `${folder}/D-000001__Why Postgres.md`,
      revision: sha256(content),
      index_updated: true,
      replayed: false,
    });
    expect(files()).toEqual({
      'D-000001__Why Postgres.md': content,
      'index.md': expect.stringMatching(
        /^# Discussion\n\n<!-- oppen-mcp:discussion-high-water:000001 -->\n\n- \[D-000001 · Why Postgres\?\]\(D-000001__Why%20Postgres\.md\) — Chose &lt;it&gt; &#91;twice&#93; · \d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\+00:00\n$/,
      ),
    });
    expect(await read()).toMatchObject({ content, revision: saved.revision, next_offset: null });
    expect((await read('index')).content).toBe(files()['index.md']);
  });

  it("uses each layout's folder, and refuses a layout that has none", async () => {
    const projects = {
      a: stewardProject(),
      b: stepwiseProject(),
      c: stepwiseProject({}, 'stepwise-r-project:v2'),
    };
    const { create, refusal, call } = writerAt(home(projects));
    expect((await create({ project_id: 'a' })).path).toBe(`${base}/Discussion/D-000001__Topic.md`);
    expect((await create({ project_id: 'b' })).path).toBe('Discussion/D-000001__Topic.md');
    expect(await refusal('create_discussion', request({ project_id: 'c', topic: 'T' }))).toMatch(
      /no discussion folder/,
    );
    expect(await refusal('list_discussions', { project_id: 'c' })).toMatch(/no discussion folder/);
    expect(await call('list_discussions')).toMatchObject({ total: 2, directory: null, skipped: [] });
    expect((await call('search', { query: 'Topic' })).total).toBe(0);
  });

  it('edits and appends under the same ID and path', async () => {
    const { create, edit, append, list, read } = discussing();
    const { path, revision } = await create({ topic: 'CI/CD' });
    expect(
      await edit({ content: 'One\r\nTwo', description: 'New', expected_revision: revision }),
    ).toMatchObject({
      path,
    });
    expect(await append({ content: 'Three' })).toMatchObject({
      path,
      revision: sha256('One\r\nTwo\r\nThree'),
    });
    expect((await list()).documents).toMatchObject([{ topic: 'CI/CD', description: 'New', size: 15 }]);
    await append({ content: '\nFour', description: 'Newer' });
    expect((await read()).content).toBe('One\r\nTwo\r\nThree\nFour');
    expect((await list()).documents[0].description).toBe('Newer');
  });

  it('repeats a request without repeating its write, also after a restart', async () => {
    const first = discussing();
    await first.create();
    const given = first.onFirst({ content: 'More' });
    const saved = await first.call('append_discussion', given);
    await first.append({ content: 'Later' });
    const second = writerAt(first);
    const reordered = Object.fromEntries(
      Object.entries({ ...given, project_id: saved.project_id }).reverse(),
    );
    expect(await second.call('append_discussion', reordered)).toEqual({ ...saved, replayed: true });
    expect(await second.refusal('append_discussion', { ...given, content: 'Other' })).toMatch(/already used/);
    expect((await second.read()).content).toBe('Text.\nMore\nLater');
  });

  it('refuses to shrink a long discussion by a fifth, unless that is meant', async () => {
    const { create, edit } = discussing();
    const { revision } = await create({ content: 'x'.repeat(20_000) });
    const shorter = { content: 'x'.repeat(16_000), expected_revision: revision };
    await expect(edit(shorter)).rejects.toThrow(/append_discussion.*allow_shrink/);
    const trimmed = await edit({ ...shorter, content: 'x'.repeat(16_385) });
    const page = await edit({
      content: 'x'.repeat(13_000),
      expected_revision: trimmed.revision,
      allow_shrink: true,
    });
    expect((await edit({ content: 'x', expected_revision: page.revision })).revision).toBe(sha256('x'));
  });

  it('masks credentials everywhere, and never writes the stars back', async () => {
    const { create, edit, append, read, list, files } = discussing();
    const saved = await create({ topic: `Key ${key}`, content: `Use ${key}\n`, description: `It is ${key}` });
    const masked = `Use ${'*'.repeat(key.length)}\n`;
    expect(await read()).toMatchObject({ content: masked, masked: true, revision: sha256(masked) });
    expect(saved.revision).toBe(sha256(masked));
    const answers = [saved, await list(), await read('index'), await read('D-000001', { offset: 10 })];
    expect(JSON.stringify(answers)).not.toContain('a1a1a1');
    expect((await list({ query: key })).total).toBe(0);
    await expect(edit({ content: masked, expected_revision: saved.revision })).rejects.toThrow(/masked/);
    await append({ content: 'More', description: (await list()).documents[0].description });
    expect(files()).toEqual({
      'D-000001__Key.md': `Use ${key}\nMore`,
      'index.md': expect.stringContaining(`It is ${key}`),
    });
  });

  it.each([
    ['create', { content: '字'.repeat(87_382) }, /262146 bytes, past the limit/],
    ['create', { content: 'a\0b' }, /NUL/],
    ['create', { content: 'a\ud800' }, /surrogate/],
    ['create', { content: '' }, /content/],
    ['create', { topic: 'x'.repeat(81) }, /topic must have 1 to 80/],
    ['create', { topic: '  ' }, /topic must have 1 to 80/],
    ['create', { description: 'x'.repeat(401) }, /description must have 1 to 400/],
    ['create', { description: 'two\nlines' }, /one line/],
    ['create', { request_id: 'short' }, /request_id.*16 to 100/],
    ['append', { content: 'x'.repeat(262_139) }, /would grow to 262145/],
    ['append', { discussion_id: 'index' }, /no such discussion/],
    ['append', { discussion_id: '../../README.md' }, /no such discussion/],
    ['edit', { expected_revision: sha256('other') }, /read it again/],
  ])('refuses bad input to %s, and changes nothing (%#)', async (action, given, message) => {
    const steward = discussing();
    await steward.create();
    const before = steward.files();
    await expect(steward[action](given)).rejects.toThrow(message);
    expect(steward.files()).toEqual(before);
  });

  it('takes the largest text, topic and description', async () => {
    const { create, list } = discussing();
    const label = { topic: '🦊'.repeat(80), description: '🦊'.repeat(400) };
    await create({ ...label, content: 'x'.repeat(262_144) });
    expect((await list()).documents).toMatchObject([{ ...label, size: 262_144 }]);
  });

  it.each(['.steward', folder])('does not follow a link at %s', async (linked) => {
    const { create, read, list, root, folder: parent } = discussing();
    const outside = join(parent, 'outside');
    mkdirSync(outside);
    writeFileSync(join(outside, 'D-000001__Private.md'), 'Private');
    mkdirSync(join(root('app'), linked, '..'), { recursive: true });
    symlinkSync(outside, join(root('app'), linked), 'junction');
    await expect(create()).rejects.toThrow(`${linked} is a link`);
    await expect(read()).rejects.toThrow(`${linked} is a link`);
    expect(await list()).toMatchObject({
      total: 0,
      skipped: [{ reason: expect.stringContaining('is a link') }],
    });
    expect(readdirSync(outside)).toEqual(['D-000001__Private.md']);
  });

  it('follows the mode at once, and the scopes and projects of the grant', async () => {
    const { core, refusal, call } = open(home({ app: {} }));
    const tools = () => core.gate.toolNames(owner).filter((name) => name.includes('discussion'));
    const given = request({ topic: 'Topic' });
    expect(tools()).toEqual([]);
    await core.settings.update({ discussion_mode: 'read' });
    expect(tools()).toEqual(['list_discussions', 'read_discussion']);
    expect(await refusal('create_discussion', given)).toMatch(/switched off/);
    await core.settings.update({ discussion_mode: 'write' });
    expect(tools()).toHaveLength(5);
    const reader = { ...owner, scopes: ['discussion:read'] };
    expect(await refusal('create_discussion', given, reader)).toMatch(/lacks discussion:write/);
    await call('create_discussion', given);
    const stranger = { ...owner, projectIds: [] };
    expect(await refusal('create_discussion', given, stranger)).toMatch(/No such project/);
    expect((await call('list_discussions', {}, stranger)).total).toBe(0);
  });

  it('restores a version as a new version, also after the project has moved', async () => {
    const place = home({ app: {} });
    const { core, call } = open(place, writable);
    const { project_id, path, revision } = await call(
      'create_discussion',
      request({ topic: 'T', content: 'One' }),
    );
    const edit = request({ discussion_id: 'D-1', content: 'Two', expected_revision: revision });
    await call('edit_discussion', edit);
    renameSync(place.root('app'), place.root('moved'));
    const id = core.moveProject(project_id, place.root('moved'));
    const { history } = core.writer;
    expect(await call('edit_discussion', { ...edit, project_id: id })).toMatchObject({ replayed: true });
    expect(await core.discussions().restore(id, 'D-000001', history.of(id, path)[0].id)).toMatchObject({
      revision,
    });
    expect(history.of(id, path).map((each) => String(history.text(id, path, each.id)))).toEqual([
      'Two',
      'One',
    ]);
  });
});
