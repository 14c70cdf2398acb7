import { readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stewardProject } from '../../support/projects.ts';
import { home, open, owner } from '../../support/steward.ts';

const tool = 'update_project_memory';
const usual = { project_id: 'app', section: 'pending', content: '- New\n', confirmWrite: true };

/** `app` with these notes, beside a project that keeps the tool listed. */
function openNotes(notes = {}, options = {}, others = {}) {
  const tree = Object.fromEntries(Object.entries(notes).map(([name, text]) => [`docs/memory/${name}`, text]));
  const steward = open(
    home(
      { app: { ...others, ...tree }, other: {} },
      { app: { memory_write: true, ...options }, other: { memory_write: true } },
    ),
  );
  const root = steward.root('app');
  const snapshot = () =>
    readdirSync(root, { recursive: true }).map((path) => [
      path,
      statSync(join(root, path)).isFile() && readFileSync(join(root, path), 'utf8'),
    ]);
  return {
    ...steward,
    update: (given = {}) => steward.call(tool, { ...usual, ...given }),
    text: (name) => readFileSync(join(root, 'docs/memory', name), 'utf8'),
    /** The refusal's message. Nothing in the project may have changed. */
    async refused(given = {}, caller = owner) {
      const before = snapshot();
      const message = await steward.refusal(tool, { ...usual, ...given }, caller);
      expect(snapshot()).toEqual(before);
      return message;
    },
  };
}

describe('update_project_memory', () => {
  it('appends to the note as it is spelt, and the item is then open', async () => {
    const steward = openNotes({ 'Pendências.md': '- Old' });
    const { path, revision } = await steward.update();
    expect(steward.text('Pendências.md')).toBe('- Old\n- New\n');
    expect(await steward.call('read_pending_memory', { project_id: 'app' })).toMatchObject({
      path,
      revision,
    });
    await expect.poll(async () => (await steward.call('list_attention')).total, { timeout: 20_000 }).toBe(2);
  });

  it.each([
    [[], 'pending.md'],
    [['README.md', 'backlog.md', 'contexto-chat.md'], 'pendencias.md'],
    [['projeto.md', 'architecture.md', 'references.md'], 'pending.md'],
  ])('beside %j names a new note %s', async (neighbours, name) => {
    const steward = openNotes(Object.fromEntries(neighbours.map((neighbour) => [neighbour, ''])));
    expect((await steward.update()).path).toBe(`docs/memory/${name}`);
    expect(steward.text(name)).toBe('- New\n');
  });

  it('announces the reading tools with the first note', async () => {
    const steward = openNotes();
    const lists = [steward.core.gate.toolNames(owner)];
    steward.core.sharingChanged.on(() => lists.push(steward.core.gate.toolNames(owner)));
    await steward.update();
    expect(lists[0]).not.toContain('read_pending_memory');
    expect(lists.at(-1)).toContain('read_pending_memory');
  });

  it('gives simultaneous sessions the next numbers, and loses no simultaneous addition', async () => {
    const steward = openNotes({ 'Sessões/sessao-002.md': '', 'Sessões/Sessao-009-deploy.md': '' });
    const each = (section) => ['a', 'b', 'c'].map((content) => steward.update({ section, content }));
    await Promise.all([...each('session'), ...each('backlog')]);
    expect(['010', '011', '012'].map((number) => steward.text(`Sessões/sessao-${number}.md`))).toEqual([
      'a',
      'b',
      'c',
    ]);
    expect(steward.text('backlog.md')).toBe('a\nb\nc');
  });

  it('replaces only the revision that was read, and keeps the old text', async () => {
    const steward = openNotes({ 'pending.md': '- Old\n' });
    const { revision } = await steward.call('read_pending_memory', { project_id: 'app' });
    expect(await steward.refused({ mode: 'replace' })).toContain('expected_revision');
    const { project_id, path } = await steward.update({ mode: 'replace', expected_revision: revision });
    expect(steward.text('pending.md')).toBe('- New\n');
    for (const mode of ['replace', 'append']) {
      expect(await steward.refused({ mode, expected_revision: revision })).toContain('read it again');
    }
    const { history } = steward.core.writer;
    expect(history.of(project_id, path).map(({ id }) => String(history.text(project_id, path, id)))).toEqual([
      '- Old\n',
    ]);
  });

  it('shrinks a long note only when told to', async () => {
    const steward = openNotes({ 'pending.md': '- Old\n'.repeat(5000) });
    const { revision } = await steward.call('read_pending_memory', { project_id: 'app' });
    const replace = { mode: 'replace', expected_revision: revision };
    expect(await steward.refused(replace)).toContain('allow_shrink');
    await steward.update({ ...replace, allow_shrink: true });
    expect(steward.text('pending.md')).toBe('- New\n');
  });

  it('appends to a note with a masked secret, but never replaces it', async () => {
    const secret = 'postgres://app:hunter2secret@db/x\n';
    const steward = openNotes({ 'pending.md': secret });
    const { revision } = await steward.update();
    expect(steward.text('pending.md')).toBe(`${secret}- New\n`);
    expect(await steward.refused({ mode: 'replace', expected_revision: revision })).toContain('masked');
  });

  it.each([
    [{ confirmWrite: undefined }, 'confirmWrite'],
    [{ confirmWrite: false }, 'confirmWrite'],
    [{ confirmWrite: 'true' }, 'confirmWrite'],
    [{ section: '../../README' }, 'section'],
    [{ path: 'README.md' }, 'no argument "path"'],
    [{ content: ' \n' }, 'blank'],
    [{ content: '字'.repeat(100_000) }, 'limit'],
  ])('changes nothing for bad arguments %#', async (given, cause) => {
    expect(await openNotes({ 'pending.md': '- Old' }).refused(given)).toContain(cause);
  });

  it('changes nothing without memory_write, or without the scopes', async () => {
    expect(await openNotes({}, { memory_write: false }).refused()).toContain('memory:write');
    expect(await openNotes().refused({}, { ...owner, scopes: ['governance:read'] })).toContain(
      'memory:write',
    );
    expect(await openNotes().refused({}, { ...owner, scopes: ['memory:write'] })).toContain(
      'governance:read',
    );
  });

  it.each([['docs/'], ['pending.md']])('changes nothing that %s excludes', async (pattern) => {
    expect(await openNotes({ 'pending.md': '- Old' }, { exclude: [pattern] }).refused()).toContain(
      'not shared',
    );
  });

  it("writes a managed project's notes only for a caller who sees them", async () => {
    expect(await openNotes({}, {}, stewardProject()).refused()).toContain('not shared');
    const steward = openNotes({}, { share: 'source' }, stewardProject());
    expect(await steward.refused({}, { ...owner, scopes: ['governance:read', 'memory:write'] })).toContain(
      'not shared',
    );
    await steward.update();
    expect((await steward.call('read_pending_memory', { project_id: 'app' })).content).toBe('- New\n');
  });

  it('does not follow a link out of the project', async () => {
    const steward = openNotes({}, {}, { 'docs/a.txt': '' });
    symlinkSync(steward.root('other'), join(steward.root('app'), 'docs/memory'), 'junction');
    expect(await steward.refused()).toContain('link');
    expect(readdirSync(steward.root('other'))).toEqual([]);
  });
});
