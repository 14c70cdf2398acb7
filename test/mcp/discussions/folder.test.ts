import { cpSync, linkSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { discussing, sha256, writerAt } from '../../support/discussions.ts';
import { home } from '../../support/steward.ts';

const rows = [
  '- [D-000001 · 部署方式](D-000001__%E9%83%A8%E7%BD%B2%E6%96%B9%E5%BC%8F.md) — Q&amp;A: it&#x27;s &#91;done&#93; · 2026-08-02T09:30:00+00:00',
  '- [D-000003 · Pricing](D-000003__Pricing.md) — Tiers · and — discounts · 2026-08-03T10:00:00.123456+00:00',
];
const index = `# Discussion\n\n<!-- oppen-mcp:discussion-high-water:000005 -->\n\n${rows.join('\n')}\n`;
const documents = {
  'D-000001__部署方式.md': '使用容器部署。',
  'D-000003__Pricing.md': 'Three tiers, billed yearly.',
};
const descriptions = ["Q&A: it's [done]", 'Tiers · and — discounts'];
const described = async ({ list }) => (await list()).documents.map(({ description }) => description);

describe('the discussion folder', () => {
  it.each([
    ['as it was written', index],
    ['with a BOM, CRLF and trailing spaces', `\uFEFF${index.replaceAll('\n', '  \r\n')}`],
  ])("continues Oppen's numbering and descriptions, %s", async (_form, text) => {
    const steward = discussing({ ...documents, 'index.md': text });
    expect(await described(steward)).toEqual(descriptions);
    expect((await steward.create()).id).toBe('D-000006');
    expect(steward.files()['index.md']).toContain(index.replace('000005', '000006'));
  });

  it('reads rows whose spaces have become no-break spaces', async () => {
    const pasted = index.replace(/ ([·—]) (?!and|disc)/g, '\u00a0$1\u00a0').replaceAll('- [', '-\u00a0[');
    expect(await described(discussing({ ...documents, 'index.md': pasted }))).toEqual(descriptions);
  });

  it('says why an index cannot be read, unless it is excluded', async () => {
    const files = { ...documents, 'index.md': Buffer.from(index, 'utf16le') };
    expect(await discussing(files).list()).toMatchObject({
      total: 2,
      skipped: [{ path: '.steward/Discussion/index.md', reason: expect.stringContaining('saved as UTF-8') }],
    });
    expect(await discussing(files, { exclude: ['index.md'] }).list()).toMatchObject({
      total: 2,
      skipped: [],
    });
  });

  it("keeps the owner's paragraphs apart, however often the index is written", async () => {
    const { create, files } = discussing({ ...documents, 'index.md': `${index}\nOne.\n\n\nTwo.\n\n` });
    for (const _again of [1, 2]) await create();
    expect(files()['index.md']).toContain(`:000007 -->\n\nOne.\n\nTwo.\n\n${rows[0]}`);
  });

  it('saves beside an index as large as the limits allow', async () => {
    const { append, file } = discussing({ ...documents, 'index.md': index });
    writeFileSync(file('index.md'), `${rows[0].replace('Q&amp;A', '🦊'.repeat(600))}\n`.repeat(10_000), {
      flag: 'a',
    });
    expect(await append()).toMatchObject({ index_updated: true });
  });

  it.runIf(process.platform !== 'win32')('takes up a name that only this system allows', async () => {
    const name = 'D-000003__Pricing: B2B\\B2C.md';
    const steward = discussing({ [name]: 'Tiers', 'index.md': index });
    expect(await described(steward)).toEqual([descriptions[1]]);
    await steward.append({ discussion_id: name, content: 'More' });
    expect((await steward.read('D-000003')).content).toBe('Tiers\nMore');
    expect(steward.files()['index.md']).toContain('(D-000003__Pricing%3A%20B2B%5CB2C.md) — Tiers');
    const hidden = discussing({ [name]: 'Tiers' }, { exclude: ['*pricing*'] });
    expect(await hidden.list()).toMatchObject({ total: 0, skipped: [] });
  });

  it('keeps descriptions and numbering in a clone with a new state folder', async () => {
    const first = discussing();
    await first.create({ topic: 'CI/CD', description: 'Kept' });
    await first.create();
    rmSync(first.file('D-000002__Topic.md'));
    const place = home({ app: {} });
    cpSync(first.root('app'), place.root('app'), { recursive: true });
    const second = writerAt(place);
    expect((await second.create()).id).toBe('D-000003');
    expect((await second.list()).documents).toMatchObject([{ topic: 'CI/CD', description: 'Kept' }, {}]);
  });

  it('hides nothing and reuses no number when the index is lost, and rebuilds it', async () => {
    const steward = discussing();
    await steward.create({ description: 'Kept' });
    await steward.create();
    for (const name of ['index.md', 'D-000002__Topic.md']) rmSync(steward.file(name));
    expect(await described(steward)).toEqual(['Kept']);
    expect((await steward.read('index')).content).toContain('— Kept');
    expect((await steward.create()).id).toBe('D-000003');
    expect(steward.files()['index.md'].match(/\[D-\d+|— \w+/g)).toEqual([
      '[D-000001',
      '— Kept',
      '[D-000003',
      '— About',
    ]);
  });

  it('takes up a file that was added or renamed by hand', async () => {
    const steward = discussing({ ...documents, 'index.md': index });
    await steward.read('D-000003');
    renameSync(steward.file('D-000003__Pricing.md'), steward.file('D-000003__Prices.md'));
    writeFileSync(steward.file(`D-000009__${'Ação'.normalize('NFD')}.md`), 'By hand');
    expect((await steward.read('D-000003')).path).toMatch(/Prices/);
    await steward.append({ discussion_id: 'D-000009__Ação.md' });
    expect((await steward.create()).id).toBe('D-000010');
    expect(await described(steward)).toEqual([...descriptions, 'Ação', 'About it']);
    expect(Object.keys(steward.files())).toHaveLength(5);
    expect(steward.files()['index.md']).toContain('[D-000003 · Prices](D-000003__Prices.md) — Tiers');
  });

  it.each([
    ['own', '# My private notes\n'],
    ['UTF-16', Buffer.from(index, 'utf16le')],
  ])("neither overwrites nor shares someone's %s index.md", async (_kind, text) => {
    const steward = discussing({ 'index.md': text });
    const before = steward.files()['index.md'];
    expect(await steward.create({ description: 'Kept' })).toMatchObject({ index_updated: false });
    expect(steward.files()['index.md']).toBe(before);
    expect(await described(steward)).toEqual(['Kept']);
    expect((await steward.read('index')).content).not.toContain('private');
  });

  it("mends a merge conflict in the index, and keeps the owner's own lines", async () => {
    const merged = `# Discussion\nAsk before deleting.\n<<<<<<< HEAD\n<!-- oppen-mcp:discussion-high-water:000008 -->\n${rows[0]}\n=======\n<!-- oppen-mcp:discussion-high-water:000003 -->\n${rows[1]}\n>>>>>>> main\n`;
    const { create, files } = discussing({ ...documents, 'index.md': merged });
    await create();
    expect(files()['index.md']).toContain(
      `:000009 -->\n\nAsk before deleting.\n\n${rows.join('\n')}\n- [D-000009`,
    );
  });

  it('reports odd files, which block nothing else', async () => {
    const steward = discussing({
      'D-000001__GBK.md': Buffer.from([0xb2, 0xbf, 0xca, 0xf0]),
      'D-000002__Large.md': 'x'.repeat(262_145),
      'notes.md': 'Not a discussion',
    });
    const outside = join(steward.folder, 'outside.md');
    writeFileSync(outside, 'Private');
    symlinkSync(outside, steward.file('D-000003__Link.md'));
    linkSync(outside, steward.file('D-000004__Hard.md'));
    mkdirSync(steward.file('D-000005__Folder.md'));
    expect((await steward.create()).id).toBe('D-000006');
    const { total, skipped } = await steward.list();
    const causes = [/not UTF-8/, /262145 bytes/, /is a link/, /is a link/, /not an ordinary file/];
    expect(total).toBe(1);
    expect(skipped.map(({ reason }) => reason)).toEqual(causes.map((cause) => expect.stringMatching(cause)));
    for (const [at, cause] of causes.entries()) {
      await expect(steward.read(`D-${at + 1}`)).rejects.toThrow(cause);
      await expect(steward.append({ discussion_id: `D-${at + 1}` })).rejects.toThrow(cause);
    }
  });

  it('lists both files with one number, and addresses them by name', async () => {
    const copy = 'D-000003__Pricing (conflicted copy 2027-01-02).md';
    const { list, read, append, files } = discussing({ ...documents, [copy]: 'Copy', 'index.md': index });
    expect((await list()).documents.map(({ id }) => id)).toEqual(['D-000001', 'D-000003', 'D-000003']);
    await expect(read('D-000003')).rejects.toThrow(copy);
    await append({ discussion_id: copy, content: 'More' });
    expect(files()).toMatchObject({ ...documents, [copy]: 'Copy\nMore' });
    expect(files()['index.md']).toContain(rows[1]);
  });

  it('says nothing of an excluded discussion, and keeps its row', async () => {
    const steward = discussing({ ...documents, 'index.md': index }, { exclude: ['*pricing*'] });
    await steward.create();
    const answers = [
      await steward.list(),
      await steward.list({ query: 'tiers' }),
      await steward.read('index'),
    ];
    expect(JSON.stringify(answers)).not.toMatch(/pricing|tiers/i);
    await expect(steward.read('D-000003')).rejects.toThrow(/no such discussion/);
    await expect(steward.create({ topic: 'Pricing again' })).rejects.toThrow(/excluded/);
    expect(steward.files()['index.md']).toContain(rows[1]);
  });

  it('refuses an excluded folder', async () => {
    const { create, read, call } = discussing(documents, { exclude: ['.steward/'] });
    await expect(create()).rejects.toThrow(/excluded/);
    await expect(read()).rejects.toThrow(/excluded/);
    expect(await call('list_discussions')).toMatchObject({ total: 0, skipped: [] });
  });

  it('stops at the last number and at 10,000 documents, where appending still works', async () => {
    await expect(discussing({ 'D-999999__Last.md': 'x' }).create()).rejects.toThrow(/last number/);
    const names = Array.from({ length: 9999 }, (_, at) => `D-${String(at + 1).padStart(6, '0')}__T.md`);
    const { create, append } = discussing(Object.fromEntries(names.map((name) => [name, 'x'])));
    expect((await create()).id).toBe('D-010000');
    await expect(create()).rejects.toThrow(/holds 10000 discussions/);
    expect(await append()).toMatchObject({ index_updated: true });
  });

  it('searches topics, descriptions and text, best first, and follows edits', async () => {
    const { create, list, file } = discussing({ ...documents, 'index.md': index });
    const found = async (query: string) => (await list({ query })).documents.map(({ id }) => id);
    await create({ topic: 'Billing', content: 'Invoices' });
    expect(await found('billed')).toEqual(['D-000006', 'D-000003']);
    expect(await found('容器')).toEqual(['D-000001']);
    expect(await found('discount')).toEqual(['D-000003']);
    writeFileSync(file('index.md'), index.replace('discounts', 'rebates'));
    await expect.poll(() => found('rebate'), { timeout: 20_000 }).toEqual(['D-000003']);
    expect(await found('discount')).toEqual([]);
  });

  it('pages lists, and pages text on character boundaries', async () => {
    const content = '讨论'.repeat(4000);
    const { list, read } = discussing({ ...documents, 'D-000004__Long.md': content });
    expect(await list({ offset: 1, limit: 1 })).toMatchObject({
      total: 3,
      next_offset: 2,
      documents: [{ id: 'D-000003', revision: sha256(documents['D-000003__Pricing.md']) }],
    });
    const first = await read('D-000004');
    const rest = await read('D-000004', { offset: first.next_offset });
    expect([first.next_offset, rest.next_offset, rest.revision]).toEqual([16_383, null, sha256(content)]);
    expect(first.content + rest.content).toBe(content);
  });
});
