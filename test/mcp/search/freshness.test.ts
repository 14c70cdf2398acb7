import fs, { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openSqlite } from '../../../src/mcp/storage/sqlite.ts';
import { stdioClient } from '../../support/clients.ts';
import { base, stewardProject } from '../../support/projects.ts';
import { home, open } from '../../support/steward.ts';
import { writeTree } from '../../support/tree.ts';

const count = async (steward, query: string) => (await steward.call('search', { query, limit: 1 })).total;
const eventually = (steward, query: string) => expect.poll(() => count(steward, query), { timeout: 10_000 });
const indexFiles = ({ state }) => readdirSync(join(state, 'index')).map((name) => join(state, 'index', name));

function spyOnFs(name: string) {
  const spy = vi.spyOn(fs, name);
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return spy;
}

describe('the index', () => {
  it('follows an edit, a save by rename, a new folder and a swapped folder', async () => {
    const steward = open(home({ it: { 'docs/adr/a.md': 'apple' } }));
    const at = (path) => join(steward.root('it'), path);
    expect(await count(steward, 'apple')).toBe(1);
    writeFileSync(at('docs/adr/a.md'), 'mango');
    await eventually(steward, 'mango').toBe(1);
    writeFileSync(at('docs/adr/a.tmp'), 'lemon');
    renameSync(at('docs/adr/a.tmp'), at('docs/adr/a.md'));
    await eventually(steward, 'lemon').toBe(1);
    writeTree(steward.root('it'), { 'doc/architecture/decisions/deep/b.md': 'melon' });
    await eventually(steward, 'melon').toBe(1);
    renameSync(at('docs'), at('old'));
    cpSync(at('old'), at('docs'), { recursive: true });
    await count(steward, 'lemon');
    writeFileSync(at('docs/adr/a.md'), 'peach');
    await eventually(steward, 'peach').toBe(1);
    expect(await count(steward, 'apple mango lemon')).toBe(0);
  });

  it('drops a withdrawn file from results and counts at once', async () => {
    const tree = stewardProject({ decisions: Array.from({ length: 4 }, () => ({ title: 'Apple' })) });
    const steward = open(home({ it: tree }));
    const index = `${base}/Memory/index.md`;
    expect(await count(steward, 'apple')).toBe(4);
    rmSync(join(steward.root('it'), base, 'Memory/entries/M-0004.md'));
    expect(await count(steward, 'apple')).toBe(3);
    writeTree(steward.root('it'), { [index]: tree[index].replace(/.*M-0003.*\n/, '') });
    expect(await count(steward, 'apple')).toBe(2);
    steward.register([{ path: '../it', exclude: ['M-0002.md'] }]);
    expect(await count(steward, 'apple')).toBe(1);
    expect((await steward.call('list_projects')).projects[0].decisions).toBe(1);
  });

  it('reads a note again once its folder is said to hold records', async () => {
    const place = home({ it: { 'docs/memory/log/1-a.md': '# Apple' } });
    await setTimeout(100);
    const steward = open(place);
    expect((await steward.call('list_decisions')).total).toBe(0);
    steward.register([{ path: '../it', records: ['docs/memory/log'] }]);
    expect((await steward.call('list_decisions')).total).toBe(1);
  });

  it('after a restart reads only what changed, and nothing while idle', async () => {
    const place = home({ it: { 'adr/a.md': 'apple', 'adr/b.md': 'berry' } });
    await setTimeout(100);
    const first = open(place);
    await count(first, 'apple');
    await first.core.close();
    writeTree(place.root('it'), { 'adr/a.md': 'mango' });
    await setTimeout(100);

    const opened = spyOnFs('openSync');
    const second = open(place);
    expect(await count(second, 'apple')).toBe(0);
    expect(opened.mock.calls.map(([path]) => path).filter((path) => /\.md$/.test(path))).toEqual([
      join(place.root('it'), 'adr/a.md'),
    ]);
    opened.mockClear();
    await setTimeout(500);
    expect(opened).not.toHaveBeenCalled();
    expect(await count(second, 'mango')).toBe(1);
  });

  it('compares files for each query when no watcher is to be had', async () => {
    spyOnFs('watch').mockImplementation(() => {
      throw Object.assign(new Error('no watchers left'), { code: 'ENOSPC' });
    });
    const steward = open(home({ it: { 'adr/a.md': 'apple' } }));
    expect(await count(steward, 'apple')).toBe(1);
    writeTree(steward.root('it'), { 'adr/a.md': 'mango' });
    expect(await count(steward, 'mango')).toBe(1);
    const opened = spyOnFs('openSync');
    await setTimeout(500);
    opened.mockClear();
    await setTimeout(500);
    expect(opened).not.toHaveBeenCalled();
  });

  it.each([
    ['garbage', (file) => writeFileSync(file, 'not a database '.repeat(1000))],
    ['damaged pages', (file) => writeFileSync(file, readFileSync(file).fill(0xff, 8192))],
    ['a folder', (file) => [rmSync(file), writeTree(file, { a: '' })]],
  ])('is built again when it is %s', async (_fault, damage) => {
    const place = home({ it: { 'adr/a.md': 'apple' } });
    const first = open(place);
    await count(first, 'apple');
    await first.core.close();
    damage(indexFiles(place)[0]);
    expect(await count(open(place), 'apple')).toBe(1);
  });

  it('keeps no word of a deleted file or a removed project', async () => {
    const steward = open(
      home({
        a: { 'adr/a.md': '# Qzxwvk\n\nqzxwvk', 'adr/b.md': 'berry' },
        b: { 'adr/a.md': '# Jkqzxv\n\njkqzxv' },
      }),
    );
    const holds = (word) => indexFiles(steward).some((file) => readFileSync(file).includes(word));
    await count(steward, 'berry');
    expect([holds('zxwvk'), holds('kqzxv')]).toEqual([true, true]);
    rmSync(join(steward.root('a'), 'adr/a.md'));
    steward.register(['../a']);
    await count(steward, 'berry');
    await expect.poll(() => holds('zxwvk') || holds('kqzxv'), { timeout: 10_000 }).toBe(false);
  });

  it('serves two hosts on one state folder, with one list or with two', async () => {
    const place = home({ a: { 'adr/a.md': 'apple' }, b: { 'adr/b.md': 'apple' } });
    const hosts = [
      open(place),
      open(place),
      open(place, {}, { folders: { paths: [place.root('b')], share: 'governance' } }),
    ];
    const counts = (query) => Promise.all(hosts.map((host) => count(host, query)));
    expect(await counts('apple')).toEqual([2, 2, 1]);
    writeTree(place.root('a'), { 'adr/a.md': 'mango' });
    await expect.poll(() => counts('mango')).toEqual([1, 1, 0]);
    place.register(['../b']);
    await count(hosts[0], 'apple');
    await setTimeout(400);
    place.register(['../a', '../b']);
    expect(await counts('mango')).toEqual([1, 1, 0]);
  });

  it('gives whole answers to processes that build it at once', async () => {
    const many = Object.fromEntries(Array.from({ length: 1000 }, (_, at) => [`adr/${at}-a.md`, '# Apple']));
    const { environment } = home({ it: many });
    const clients = await Promise.all([stdioClient(environment), stdioClient(environment)]);
    const search = { name: 'search', arguments: { query: 'apple' } };
    for (const { structuredContent } of await Promise.all(clients.map((client) => client.callTool(search))))
      expect(structuredContent).toMatchObject({ total: 1000, truncated: false });
  });

  it('is built again when it is deleted under a running host', async () => {
    const steward = open(home({ it: { 'adr/a.md': 'apple' } }));
    await count(steward, 'apple');
    rmSync(join(steward.state, 'index'), { recursive: true });
    writeTree(steward.root('it'), { 'adr/large.md': 'apple '.repeat(100_000) });
    await eventually(steward, 'apple').toBe(2);
  });

  it('answers other calls while another process holds its write lock', async () => {
    const steward = open(home({ it: { 'adr/a.md': 'apple' } }));
    await count(steward, 'apple');
    const other = openSqlite(indexFiles(steward)[0]).exec('BEGIN IMMEDIATE');
    writeTree(steward.root('it'), { 'adr/b.md': 'apple' });
    const waiting = count(steward, 'apple');
    await setTimeout(300);
    await steward.call('read_file', { project_id: 'it', path: 'adr/b.md' });
    other.close();
    expect(await waiting).toBe(2);
  });

  it('answers list_projects during a large first indexing, and makes a search wait for it', async () => {
    const many = Object.fromEntries(
      Array.from({ length: 1500 }, (_, at) => [`adr/${at}-note.md`, `# Apple ${at}`]),
    );
    const steward = open(home({ it: many }));
    expect((await steward.call('list_projects')).projects).toMatchObject([{ name: 'it', decisions: null }]);
    expect(await steward.call('search', { query: 'apple' })).toMatchObject({ total: 1500, truncated: false });
  });
});
