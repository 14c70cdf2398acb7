import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { rgPath } from '@vscode/ripgrep';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { maskText } from '../../../src/mcp/files/masking.ts';
import { keyOf, maskedKey, pathsOf, sourceProject } from '../../support/git.ts';
import { canary } from '../../support/projects.ts';
import { writeTree } from '../../support/tree.ts';

function searchable(...given: Parameters<typeof sourceProject>) {
  const project = sourceProject(...given);
  const search = (query: string, more = {}) => project.ask('search_in_project', { query, ...more });
  const found = async (query: string, more = {}) =>
    (await search(query, more)).matches.map(({ path, line }) => `${path}:${line}`);
  return { ...project, search, found };
}

test('finds text literally and in any case, in path order, unless asked otherwise', async () => {
  const { found } = searchable({
    'b.ts': 'x\nprice(a.b)\nPRICE(aXb)',
    'a/c.ts': 'Price(a.b) 价格\n',
    '-n': '--files\n',
    empty: '',
  });
  expect(await found('price(a.b)')).toEqual(['a/c.ts:1', 'b.ts:2']);
  expect(await found('price(', { case_sensitive: true })).toEqual(['b.ts:2']);
  expect(await found('\\(a.b\\)$', { regex: true })).toEqual(['b.ts:2', 'b.ts:3']);
  expect(await found('价格')).toEqual(['a/c.ts:1']);
  expect(await found('--files')).toEqual(['-n:1']);
  expect(await found('^', { regex: true })).toEqual(['-n:1', 'a/c.ts:1', 'b.ts:1', 'b.ts:2', 'b.ts:3']);
});

test('reads a BOM and CRLF like a clean file, and keeps context inside its file', async () => {
  const { search } = searchable({ a: '\uFEFFhit\r\n\r\ntwo\r\nthree\r\n', b: 'one\n\nhit' });
  expect((await search('^hit$', { regex: true, context: 2 })).matches).toEqual([
    { path: 'a', line: 1, text: 'hit', before: [], after: ['', 'two'] },
    { path: 'b', line: 3, text: 'hit', before: ['one', ''], after: [] },
  ]);
});

test('cuts a long line around its match, and skips binary and huge files', async () => {
  const { search } = searchable({
    'min.js': `${'长'.repeat(5000)}needle${'y'.repeat(5000)}\n`,
    binary: 'needle\n\0',
    wide: Buffer.from('\uFEFFneedle', 'utf16le'),
    huge: 'needle\n'.repeat(2_500_000),
  });
  const { matches } = await search('needle');
  expect(pathsOf(matches)).toEqual(['min.js']);
  expect(matches[0].text).toMatch(/^…长{33}needley{294}…$/);
});

test('goes on through more text than it holds at once', async () => {
  const filler = `${'x'.repeat(99)}\n`.repeat(90_000);
  const { found } = searchable({ a: `${filler}hit`, b: `${filler}hit`, c: 'hit' });
  expect(await found('hit')).toEqual(['a:90001', 'b:90001', 'c:1']);
});

test('says that it is truncated only when a visible match is left out', async () => {
  const hidden = { '.env': 'hit\n'.repeat(99), 'z.csv': 'hit\n', 'node_modules/a.js': 'hit\n' };
  const { search } = searchable(
    { a: 'hit\nhit\n', long: 'many\n'.repeat(400), ...hidden },
    {},
    { MCP_MAX_OUTPUT_BYTES: '1024' },
  );
  expect(await search('hit', { limit: 2 })).toMatchObject({ truncated: false, matches: { length: 2 } });
  expect(await search('hit', { limit: 1 })).toMatchObject({ truncated: true, matches: { length: 1 } });
  const full = await search('many', { limit: 500 });
  expect(full.truncated).toBe(true);
  expect(JSON.stringify(full.matches).length).toBeLessThan(1100);
});

test('a glob narrows, and brings back nothing that is hidden', async () => {
  const tree = {
    '.gitignore': 'out/\n',
    'out/a.ts': 'hit',
    '.env': 'hit',
    'a.ts': 'hit',
    'src/b.tsx': 'hit',
    'src/c.md': 'hit',
  };
  const { found, listed, refused } = searchable(tree);
  const globs = {
    '*.{ts,tsx}': ['a.ts', 'src/b.tsx'],
    'src/**': ['src/b.tsx', 'src/c.md'],
    '**/c.md': ['src/c.md'],
    './*.ts': ['a.ts'],
    '!{src,.git*}': ['a.ts'],
    ...{ 'out/**': [], '.env': [], '../*': [], '[': [], [`${'*a'.repeat(200)}b`]: [] },
  };
  for (const [glob, paths] of Object.entries(globs)) {
    expect(await listed({ glob }), glob).toEqual(paths);
    expect(await found('hit', { glob }), glob).toEqual(paths.map((path) => `${path}:1`));
  }
  expect(await refused('list_project_files', { glob: '{a,b}'.repeat(40) })).toContain('at most 64');
});

test("heeds neither ripgrep's own ignore files nor its configuration, and sees a folder once it is shown", async () => {
  const { app, folder, found } = searchable({
    '.ignore': '*',
    '.rgignore': '*',
    '.gitignore': '*.{a,b}\nlater/\n',
    'x.a': 'hit',
    'later/y': 'hit',
  });
  vi.stubEnv('RIPGREP_CONFIG_PATH', join(writeTree(folder, { rgrc: '--invert-match' }), 'rgrc'));
  expect(await found('hit')).toEqual(['x.a:1']);
  writeTree(app, { '.gitignore': '' });
  expect(await found('hit')).toEqual(['later/y:1', 'x.a:1']);
});

test.each(['(', '[a', 'a{99999}{99999}', '(?<=a)b', '\\1', 'a\\nb'])(
  'the pattern %s is refused with a cause',
  async (query) => {
    const { refused } = searchable({ [`${canary}.csv`]: 'a' });
    expect(await refused('search_in_project', { query, regex: true })).toMatch(
      /^The pattern cannot be used \(.{5,}\)/,
    );
  },
);

test('shows a key masked, and answers a right guess like a wrong one', async () => {
  const { search } = searchable({ 'a.ts': `key="${keyOf('a')}"\n` });
  const hit = {
    truncated: false,
    masked: true,
    matches: [{ path: 'a.ts', line: 1, text: `key="${maskedKey}"` }],
  };
  expect(await search('key=".+"', { regex: true })).toEqual(hit);
  expect(await search('"****')).toEqual(hit);
  for (const guess of ['sk-proj-a', 'sk-proj-b']) {
    expect(await search(guess)).toEqual({ truncated: false, masked: false, matches: [] });
    expect(await search(`key="(\\*|${guess})`, { regex: true })).toEqual(hit);
  }
});

test.each(['\\Azz|^$', '(?-m)^zz|(?m)^$', '\\B$', '^$', '\\s$'])(
  'a guess beside %s changes nothing on an unended line',
  async (anchored) => {
    const { search } = searchable({ a: `${keyOf('a')} k` });
    const guess = (letter: string) => search(`${anchored}|proj-${letter}`, { regex: true });
    expect(await guess('a')).toEqual(await guess('b'));
  },
);

test('any pattern finds just what ripgrep finds in the masked text', async () => {
  const tree = {
    a: `k="${keyOf('a')}"\n`,
    b: `x\n_${keyOf('b')}\n`,
    c: 'db://u:密码b@h k\n',
    d: 'k="a*b"\n\nk',
    e: 'k',
  };
  const { search } = searchable(tree);
  const masked = writeTree(
    sourceProject({}).root('masked'),
    Object.fromEntries(Object.entries(tree).map(([path, text]) => [path, maskText(text)])),
  );
  const atom = fc.constantFrom(
    ...[
      'k',
      '"',
      '_',
      ':',
      '@',
      'a',
      'sk-',
      '.',
      '\\*',
      '\\x2A',
      '\\u{2a}',
      '\\W',
      '\\S',
      '\\D',
      '\\w',
      '\\pP',
      '\\p{Po}',
      '\\PL',
    ],
    ...[
      '[*]',
      '[^a-z]',
      '[)-+]',
      '[ -/]',
      '[a-z_]',
      '[[:punct:]]',
      '[]*]',
      '[a[*]]',
      '[\\W&&[^"]]',
      '(?x: \\* )',
      '(?P<n.a>\\*)',
    ],
    ...['\\b', '\\B', '\\>', '\\b{end}', '^', '$'],
  );
  const piece = fc.tuple(atom, fc.constantFrom('', '', '', '+', '{6}')).map((parts) => parts.join(''));
  const branch = fc
    .array(piece, { minLength: 1, maxLength: 3, size: 'max' })
    .map((pieces) => pieces.join(''));
  const patterns = fc.array(branch, { minLength: 1, maxLength: 2 }).map((branches) => branches.join('|'));
  await fc.assert(
    fc.asyncProperty(patterns, async (query) => {
      const bare = spawnSync(
        rgPath,
        [
          '--no-config',
          '--no-ignore',
          '--crlf',
          '-in',
          '--sort=path',
          '--path-separator=/',
          '-e',
          query,
          '.',
        ],
        { cwd: masked, encoding: 'utf8' },
      );
      fc.pre(bare.status !== 2);
      const { matches } = await search(query, { regex: true });
      expect(matches.map(({ path, line, text }) => `./${path}:${line}:${text}\n`).join('')).toBe(
        bare.stdout.replaceAll('\r', ''),
      );
    }),
    {
      seed: 7,
      numRuns: 250,
      examples: [['^$'], ['^\\s*$'], ['k\\s'], ['k[^a]'], ['_\\b'], ['"\\B'], [':.{7}@'], ['[)-+]{6}']],
    },
  );
});
