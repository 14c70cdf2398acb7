import { hash } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { maskText } from '../../../src/mcp/files/masking.ts';
import { stewardProject } from '../../support/projects.ts';
import { home, open } from '../../support/steward.ts';

// Put together here, so that no scanner takes this file for a leak.
const filler = (length: number) => 'Zq7Xw'.repeat(30).slice(0, length);
const keys = [
  ...Object.entries({
    'sk-proj-': 60,
    'sk-ant-': 60,
    'sk-': 48,
    sk_live_: 24,
    whsec_: 32,
    ghp_: 36,
    github_pat_: 82,
    'glpat-': 20,
    LTAI: 20,
    AKID: 32,
    AIza: 35,
    'GOCSPX-': 28,
    'ya29.': 60,
    'xoxb-': 40,
    'xapp-': 40,
    npm_: 36,
    'pypi-AgE': 60,
    hf_: 34,
    gsk_: 52,
    'xai-': 80,
    dckr_pat_: 27,
    lin_api_: 40,
    ntn_: 46,
    'hvs.': 30,
    'tskey-auth-': 30,
    stw_: 43,
  }).map(([prefix, length]) => prefix + filler(length)),
  `AKIA${filler(16).toUpperCase()}`,
  `AGE-SECRET-KEY-1${filler(58).toUpperCase()}`,
  `SG.${filler(22)}.${filler(43)}`,
  `shpat_${'a1'.repeat(16)}`,
  `dop_v1_${'a1'.repeat(32)}`,
  `eyJ${filler(20)}.eyJ${filler(40)}.${filler(43)}`,
];
const block = (body: string) => ['-----BEGIN RSA', `PRIVATE KEY-----\n${body}`].join(' ');

it('hides every known key byte for byte, whatever stands around it', async () => {
  const around = fc.string({
    unit: fc.constantFrom('é', '密', '😀', ' ', '\n', '"', '=', '`', '('),
    maxLength: 6,
  });
  for (const key of keys) {
    await fc.assert(
      fc.property(around, around, (before, after) => {
        expect(maskText(before + key + after)).toBe(before + '*'.repeat(key.length) + after);
      }),
      { seed: 3, numRuns: 20 },
    );
    expect(maskText(`"a\\n${key}"`)).not.toContain(key);
  }
});

it.each([
  ['postgres://app:hunter2@db/shop', 'postgres://app:*******@db/shop'],
  ['redis://:p@ss密@cache:6379', 'redis://:*******@cache:6379'],
  [`aws_secret_access_key = ${filler(40)}`, `aws_secret_access_key = ${'*'.repeat(40)}`],
  [
    `a\n${block('abc\r\n-----END RSA PRIVATE KEY-----')}\nb`,
    `a\n${'*'.repeat(31)}\n***\r\n${'*'.repeat(29)}\nb`,
  ],
  [block('never ends'), `${'*'.repeat(31)}\n**********`],
])('masks only the secret part (%#)', (text, masked) => {
  expect(maskText(text)).toBe(masked);
});

it.each([
  'a risk-assessmentofthewholedeployment and sk-learn-is-a-library-for-python',
  'https://example.com:8443/users/@me and git@example.com:org/repo',
  'http://localhost:3000?email=someone@example.com',
])('leaves ordinary text alone: %s', (text) => {
  expect(maskText(text)).toBe(text);
});

it('finishes on a megabyte of near misses', () => {
  for (const unit of ['://a:', 'eyJaaaaaaaa-', '-----BEGIN PRIVATE KE', 'sk-', 'tskey-a']) {
    const text = `${unit.repeat(1_000_000 / unit.length)} @`;
    expect(maskText(text)).toHaveLength(text.length);
  }
});

it('shows no part of a key through any tool, offset, hash or search', async () => {
  const [key] = keys;
  const text = `rotate ${key} soon`;
  const tree = stewardProject({
    decisions: [{ title: text, decision: text, why: text }],
    items: [{ title: text, needed: text }],
  });
  const { call } = open(home({ it: tree }));
  const found = await call('search', { query: 'rotate' });
  const answers = [found, await call('list_attention'), await call('list_decisions')];
  expect(answers.map(({ masked }) => masked)).toEqual([true, true, true]);
  answers.push(
    await call('project_overview', { project_id: 'it' }),
    await call('fetch', { id: found.results[0].id }),
  );
  expect(JSON.stringify(answers)).not.toContain('Zq7');

  const file = { project_id: 'it', path: found.results[0].path };
  const whole = await call('read_file', file);
  const offset = whole.content.indexOf('*') + 20;
  const chunk = await call('read_file', { ...file, offset, length: 4, encoding: 'base64' });
  expect(chunk).toMatchObject({ content: btoa('****'), sha256_chunk: hash('sha256', '****'), masked: true });
  expect((await call('search', { query: key })).total).toBe(0);
});
