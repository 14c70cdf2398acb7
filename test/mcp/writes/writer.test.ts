import {
  chmodSync,
  linkSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { currentBytes } from '../../../src/mcp/files/replace.ts';
import { openSqlite } from '../../../src/mcp/storage/sqlite.ts';
import { appending, creating } from '../../../src/mcp/writes/changes.ts';
import type { WriteRequest } from '../../../src/mcp/writes/writer.ts';
import { home, open } from '../../support/steward.ts';
import type { Tree } from '../../support/tree.ts';

const note = 'docs/memory/note.md';
const day = 24 * 3600 * 1000;

function notebook(tree: Tree = {}, options = {}) {
  const steward = open(home({ app: tree }, { app: options }));
  const { writer, projects } = steward.core;
  const { id } = projects.find('app');
  const file = join(steward.root('app'), note);
  const add = (text: string, request?: WriteRequest) =>
    writer.write(
      id,
      ({ sharing }) => {
        const before = currentBytes(sharing, note);
        return before ? appending(note, before, text) : creating(note, text);
      },
      request,
    );
  return { ...steward, writer, id, file, add, text: () => readFileSync(file, 'utf8') };
}

describe('the writer', () => {
  it('makes the folders, keeps the order of calls, and keeps each replaced text', async () => {
    const { add, text, writer, id, file } = notebook();
    await Promise.all(['one', 'two', 'three'].map((line) => add(line)));
    expect(text()).toBe('one\ntwo\nthree');
    expect(readdirSync(join(file, '..'))).toEqual(['note.md']);
    const versions = writer.history.of(id, note).map((version) => writer.history.text(id, note, version.id));
    expect(versions.map(String)).toEqual(['one\ntwo', 'one']);
  });

  it('keeps the permissions of a file, and leaves a read-only one alone', async () => {
    const { add, text, file } = notebook({ [note]: 'one\n' });
    chmodSync(file, 0o600);
    const { mode } = statSync(file);
    await add('two');
    expect(statSync(file).mode).toBe(mode);
    chmodSync(file, 0o400);
    await expect(add('three')).rejects.toThrow(/note.md cannot be written, because it is read-only/);
    expect(text()).toBe('one\ntwo');
  });

  it.each([
    ['symbolic', symlinkSync],
    ['hard', linkSync],
  ])('does not write through a %s link', async (_kind, link) => {
    const { add, file, root } = notebook({ 'docs/memory/other.md': '', 'private.md': 'private' });
    link(join(root('app'), 'private.md'), file);
    await expect(add('text')).rejects.toThrow(/not an ordinary file/);
    expect(readFileSync(join(root('app'), 'private.md'), 'utf8')).toBe('private');
  });

  it('does not write what is excluded', async () => {
    const { writer, id, root } = notebook({}, { exclude: ['docs/'] });
    await expect(writer.write(id, () => creating(note, 'text'))).rejects.toThrow(/is excluded/);
    expect(readdirSync(root('app'))).toEqual([]);
  });

  it("does not overwrite what the owner's editor saves meanwhile", async () => {
    const { writer, id, file, text } = notebook({ [note]: 'one' });
    const write = writer.write(id, () => {
      writeFileSync(file, 'edited');
      return appending(note, Buffer.from('one'), 'two');
    });
    await expect(write).rejects.toThrow(/Another program has just changed/);
    await writer.recover();
    expect(text()).toBe('edited');
    expect(readdirSync(join(file, '..'))).toEqual(['note.md']);
  });

  it('answers other calls while it waits for the lock', async () => {
    const { add, text, state, call } = notebook({ [note]: 'one' });
    const holder = openSqlite(join(state, 'writes.lock'));
    holder.exec('BEGIN IMMEDIATE');
    const waiting = add('two');
    expect((await call('list_projects')).total).toBe(1);
    expect(text()).toBe('one');
    holder.close();
    await waiting;
    expect(text()).toBe('one\ntwo');
  });

  it('forgets requests after 30 days and versions after 90', async () => {
    const { add, writer, id } = notebook({ [note]: 'one' });
    const request = { id: 'request', arguments: ['two'] };
    const start = Date.now();
    const clock = vi.spyOn(Date, 'now');
    onTestFinished(() => clock.mockRestore());
    await add('two', request);
    clock.mockReturnValue(start + 29 * day);
    expect(await add('two', request)).toMatchObject({ replayed: true });
    clock.mockReturnValue(start + 31 * day);
    expect(await add('two', request)).toMatchObject({ replayed: false });
    expect(writer.history.of(id, note)).toHaveLength(2);
    clock.mockReturnValue(start + 91 * day);
    await writer.recover();
    expect(writer.history.of(id, note)).toHaveLength(1);
  });

  it('leaves no copy of a purged version in the state folder', async () => {
    const { add, writer, state } = notebook({ [note]: 'FORGET-THIS' });
    const copies = () =>
      readdirSync(state).filter(
        (name) => /\.db(-wal)?$/.test(name) && readFileSync(join(state, name)).includes('FORGET-THIS'),
      );
    await add('two');
    expect(copies()).not.toEqual([]);
    writer.history.purge();
    expect(copies()).toEqual([]);
  });
});
