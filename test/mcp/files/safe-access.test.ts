import { execFileSync } from 'node:child_process';
import { linkSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join, posix } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseProjectPath } from '../../../src/mcp/files/project-path.ts';
import { base, canary, stewardProject } from '../../support/projects.ts';
import { home, open } from '../../support/steward.ts';
import { writeTree } from '../../support/tree.ts';

const shop = stewardProject({ decisions: [{ title: 'Use Postgres' }, { title: 'Use Caddy' }] });
const entry = `${base}/Memory/entries/M-0001.md`;

describe('paths', () => {
  it('answers alike for what is private and what does not exist', async () => {
    const { refusal } = open(home({ shop }));
    const paths = [
      'README.md',
      'nothing.md',
      'docs/adr/0001-private.md',
      `${base}/Memory/entries/M-9999.md`,
      `${base}/Memory`,
      'docs',
    ];
    const answers = await Promise.all(
      paths.map((path) => refusal('read_file', { project_id: 'shop', path })),
    );
    answers.push(
      await refusal('list_files', { project_id: 'shop', path: 'docs' }),
      await refusal('list_files', { project_id: 'shop', path: 'none' }),
    );
    expect(new Set(answers).size).toBe(1);
  });

  it.each(['../shop/README.md', '/etc/hosts', 'a\0b', 'docs\\adr', 'C:/x', 'a.md:stream', '\ud800'])(
    'refuses %j',
    (path) => {
      expect(() => parseProjectPath(path)).toThrow(/The path must/);
    },
  );

  it.each(['docs/NUL', 'con.md', 'COM1.txt', 'SECRET~1.TXT', 'PRIVAT~1/a.md', '.env.', '.env '])(
    'refuses the Windows alias %j',
    (path) => {
      expect(() => parseProjectPath(path, 'win32')).toThrow(/device name or a short name/);
      expect(parseProjectPath(path, 'linux')).toBe(path);
    },
  );

  it('never parses to a path outside the project', async () => {
    const piece = fc.oneof(
      fc.constantFrom('/', '..', '.', '\\', ':', '\0', 'a', ' '),
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    await fc.assert(
      fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
        let parsed = '';
        try {
          parsed = parseProjectPath(pieces.join(''));
        } catch (error) {
          expect(error.code).toBe('invalid_input');
        }
        expect(posix.join('/root/', parsed)).toBe(`/root/${parsed}`);
        expect(parseProjectPath(parsed)).toBe(parsed);
      }),
      { seed: 11, numRuns: 2000 },
    );
  });

  it('finds a name stored in NFD by its NFC form, and excludes it by either', async () => {
    const [nfc, nfd] = ['docs/adr/décisões/café.md', 'docs/adr/décisões/café.md'.normalize('NFD')];
    const steward = open(home({ it: { [nfd]: '# Café' } }));
    expect((await steward.call('read_file', { project_id: 'it', path: nfc })).content).toBe('# Café');
    steward.register([{ path: '../it', exclude: ['CAFÉ.md'] }]);
    for (const path of [nfc, nfd]) await steward.refusal('read_file', { project_id: 'it', path });
  });

  it('hides credential files and folders inside a shared folder', async () => {
    const hidden = ['.ENV.md', '.git/a.md', '.ssh/notes.md', 'id_rsa.md'].map((path) => `docs/adr/${path}`);
    const { call } = open(
      home({ it: Object.fromEntries([...hidden, 'docs/adr/git.md'].map((path) => [path, 'word'])) }),
    );
    expect((await call('list_files', { project_id: 'it', path: 'docs/adr' })).entries).toMatchObject([
      { path: 'docs/adr/git.md' },
    ]);
    expect((await call('search', { query: 'word' })).total).toBe(1);
  });
});

describe('what is not a plain file', () => {
  const swaps = {
    'a symbolic link': (file, secret) => symlinkSync(secret, file),
    'a hard link': (file, secret) => linkSync(secret, file),
    'a folder': (file) => writeTree(file, { 'a.md': canary }),
    ...(process.platform !== 'win32' && { 'a FIFO': (file) => execFileSync('mkfifo', [file]) }),
  };

  it.each(Object.entries(swaps))(
    '%s in the place of an entry is neither read, listed nor found',
    async (_kind, swap) => {
      const { call, refusal, root } = open(home({ shop }));
      await call('search', { query: 'postgres' });
      rmSync(join(root('shop'), entry));
      swap(join(root('shop'), entry), join(root('shop'), 'README.md'));
      await refusal('read_file', { project_id: 'shop', path: entry });
      expect((await call('list_files', { project_id: 'shop', path: `${base}/Memory/entries` })).total).toBe(
        1,
      );
      expect((await call('search', { query: 'postgres canary' })).total).toBe(0);
    },
  );

  it('a linked folder is not followed, even to a place inside the project', async () => {
    const { call, refusal, root } = open(home({ shop }));
    await call('read_file', { project_id: 'shop', path: entry });
    renameSync(join(root('shop'), base, 'Memory/entries'), join(root('shop'), 'elsewhere'));
    symlinkSync(join(root('shop'), 'elsewhere'), join(root('shop'), base, 'Memory/entries'));
    await refusal('read_file', { project_id: 'shop', path: entry });
    await refusal('list_files', { project_id: 'shop', path: `${base}/Memory/entries` });
  });
});

describe('reading', () => {
  it.each([
    ['GBK', Buffer.from([0xb2, 0xbf, 0xca, 0xf0])],
    ['UTF-16', Buffer.from('# Use Postgres', 'utf16le')],
  ])('names a file in %s and leaves the others working', async (_encoding, bytes) => {
    const { call, refusal } = open(home({ shop: { ...shop, [entry]: bytes } }));
    for (const encoding of ['utf-8', 'base64']) {
      expect(await refusal('read_file', { project_id: 'shop', path: entry, encoding })).toMatch(
        /M-0001\.md is not UTF-8/,
      );
    }
    expect((await call('search', { query: 'caddy' })).total).toBe(1);
  });

  it('refuses a file over 16 MiB', async () => {
    const { refusal, call } = open(
      home({ shop: { ...shop, [entry]: Buffer.alloc(16 * 1024 * 1024 + 1, 'a') } }),
    );
    expect(await refusal('read_file', { project_id: 'shop', path: entry })).toMatch(/at most 16777216/);
    expect((await call('list_decisions')).total).toBe(1);
  });

  it('gives chunks that join up to the file', async () => {
    const text = '\uFEFF# 部署 é 😀\r\n'.repeat(3);
    const { call, refusal } = open(home({ it: { 'adr/a.md': text } }));
    const file = { project_id: 'it', path: './adr//a.md' };
    for (const encoding of ['utf-8', 'base64']) {
      for (const length of [1, 2, 5, 7, 1000]) {
        const parts = [];
        for (let offset = 0; offset !== null; ) {
          const chunk = await call('read_file', { ...file, offset, length, encoding });
          parts.push(Buffer.from(chunk.content, encoding));
          offset = chunk.next_offset;
        }
        expect(Buffer.concat(parts).toString()).toBe(text);
      }
    }
    expect(await refusal('read_file', { ...file, offset: 1 })).toMatch(/inside a character/);
    expect(await refusal('read_file', { ...file, offset: 9999 })).toMatch(/past the end/);
  });
});
