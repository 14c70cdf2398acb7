import { linkSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { base, stewardProject } from '../../support/projects.ts';
import { home, open } from '../../support/steward.ts';

const shop = stewardProject({
  decisions: [{ title: 'Use Postgres' }],
  items: [{ title: 'Renew the domain' }],
});
const registry = { project_id: 'shop', path: `${base}/registry.md` };

describe('the projects file', () => {
  it('applies on the very next call', async () => {
    const steward = open(home({ shop }));
    const { results } = await steward.call('search', { query: 'postgres' });
    for (let round = 0; round < 20; round++) {
      steward.register([]);
      expect(await steward.refusal('fetch', { id: results[0].id })).toMatch(/No such project/);
      expect(await steward.call('search', { query: 'postgres' })).toMatchObject({ total: 0, results: [] });
      steward.register([steward.root('shop')]);
      expect((await steward.call('search', { query: 'postgres' })).total).toBe(1);
    }
  });

  it.each([
    ['a BOM and CRLF', '\uFEFF{\r\n"projects": ["../shop"]\r\n}\r\n'],
    ['comments and trailing commas', '// mine\n{ "projects": [ /* one */ "../shop", ], }'],
    ['a last slash and a duplicate', '{"projects": ["../shop/", {"path": "../state/../shop"}]}'],
  ])('reads one with %s', async (_form, text) => {
    const steward = open(home({ shop }));
    writeFileSync(steward.projectsFile, text);
    expect(await steward.call('list_projects')).toMatchObject({
      discovery: { status: 'ready', registered_paths: 1 },
      projects: [{ name: 'shop', root: steward.root('shop'), decisions: 1, open_items: 1 }],
    });
  });

  it.each([
    ['{"projects": [\n"C:\\Users\\me"]}', /line 2: a backslash is not escaped/],
    ['{"projects": [\n"C:\\new\\test"]}', /line 2: "path" has a backslash/],
    ['{"projects": [\n{"path": "../shop",\n"exlude": ["x"]}]}', /line 3: "exlude" is not a known key/],
    ['{"project": []}', /line 1: "project" is not a known key/],
    [
      '{"projects": [{"path": "../shop", "exclude": ["a"],\n"exclude": []}]}',
      /line 2: "exclude" appears twice/,
    ],
    ['{"projects": [{"path": "../shop", "share": "all"}]}', /"share" is wrong: .*governance/],
    [
      '{"projects": [{"path": "../shop", "exclude": ["private\\\\notes"]}]}',
      /"exclude" must be one line with "\/"/,
    ],
    ['{"projects": [{"path": "../shop", "exclude": ["./private"]}]}', /"exclude" must start at the project/],
    ['{"projects": [{"path": "/me/shop", "exclude": ["/me/shop/private"]}]}', /not repeat the way to it/],
    ['{"projects": [{"path": "../shop", "exclude": [" private"]}]}', /must not start with a space/],
    ['{"projects": [{"path": "../shop", "records": ["../other"]}]}', /"records" must be a folder inside/],
    ['{"projects": [“../shop”]}', /straight double quotes/],
    ['{"projects": ["../shop"', /line 1: close bracket expected/],
    ['', /line 1: value expected/],
    ['['.repeat(500_000), /nested too deeply/],
    [Buffer.from('\uFEFF{"projects": ["../shop"]}', 'utf16le'), /not UTF-8.*UTF-16/],
    [JSON.stringify({ projects: Array(1001).fill('../shop') }), /at most 1000 projects/],
    [`{"projects": ["../shop"]}${' '.repeat(1024 * 1024)}`, /larger than 1 MiB/],
  ])('shares nothing, says why and is not overwritten when invalid (%#)', async (text, cause) => {
    const steward = open(home({ shop }));
    await steward.call('read_file', registry);
    writeFileSync(steward.projectsFile, text);

    const listed = await steward.call('list_projects');
    expect(listed).toMatchObject({ projects: [], discovery: { status: 'config_error' } });
    expect(JSON.stringify(listed)).not.toContain(steward.state);
    await steward.refusal('read_file', registry);
    expect(await steward.refusal('list_attention')).toMatch(/Nothing is shared/);
    expect(steward.core.projects.current().problem).toMatch(cause);
    expect(() => steward.core.projectsEditor.add(steward.root('shop'))).toThrow(cause);
    expect(readFileSync(steward.projectsFile).equals(Buffer.from(text))).toBe(true);
  });

  it('is refused when it is missing or a link', async () => {
    const steward = open(home({ shop }));
    const status = async () => (await steward.call('list_projects')).discovery.status;
    const elsewhere = join(steward.folder, 'list.json');
    renameSync(steward.projectsFile, elsewhere);
    expect(await status()).toBe('config_missing');
    for (const link of [symlinkSync, linkSync]) {
      link(elsewhere, steward.projectsFile);
      expect(await status()).toBe('config_error');
      rmSync(steward.projectsFile);
    }
  });

  it('gives clients only a count of the entries that are refused', async () => {
    const steward = open(home({ shop }));
    steward.register([steward.root('shop'), steward.root('gone'), '/', homedir(), steward.state]);
    const listed = await steward.call('list_projects');
    expect(listed.discovery).toMatchObject({
      status: 'partial',
      registered_paths: 5,
      projects_found: 1,
      error_count: 4,
    });
    expect(JSON.stringify(listed)).not.toContain('gone');
    expect((await steward.call('list_attention')).unavailable_projects).toBe(4);
    const problems = steward.core.projects.current().registrations.map((each) => each.check().code);
    expect(problems).toEqual([undefined, 'missing', 'too_broad', 'too_broad', 'excluded']);
  });

  it('resolves a linked parent, and names with spaces and Chinese', async () => {
    const steward = open(home({ '我的 项目/shop': shop }));
    symlinkSync(steward.root('我的 项目'), steward.root('link'));
    steward.register([steward.root('link/shop')]);
    for (const project_id of ['shop', 'SHOP', steward.root('link/shop'), steward.root('我的 项目/shop')]) {
      expect((await steward.call('project_overview', { project_id })).root).toBe(
        steward.root('我的 项目/shop'),
      );
    }
  });

  it('asks for an ID when a name is ambiguous, and opens nothing below a parent', async () => {
    const steward = open(home({ 'a/shop': shop, 'b/shop': shop }));
    expect(await steward.refusal('read_file', registry)).toMatch(/Several projects/);
    steward.register([steward.root('a')]);
    expect(await steward.call('list_files', { project_id: 'a' })).toMatchObject({ entries: [] });
  });
});

describe('exclusions', () => {
  const entry = { project_id: 'shop', path: `${base}/Memory/entries/M-0001.md` };

  it('hold whichever duplicate names them', async () => {
    const steward = open(home({ shop }));
    steward.register([
      { path: '../shop', exclude: ['m-0001.MD'] },
      { path: '../shop', exclude: ['!M-0001.md'] },
    ]);
    await steward.refusal('read_file', entry);
  });

  it('hold for a folder named on the command line, even once its entry is gone', async () => {
    const place = home({ shop }, { shop: { exclude: ['M-0001.md'] } });
    const steward = open(place, {}, { folders: { paths: [place.root('shop')], share: 'governance' } });
    await steward.refusal('read_file', entry);
    rmSync(place.projectsFile);
    await steward.call('read_file', registry);
    await steward.refusal('read_file', entry);
    writeFileSync(place.projectsFile, '{');
    await steward.refusal('read_file', registry);
  });

  it('cover excluded roots inside and around a project', async () => {
    const place = home({ shop, other: shop });
    const excluded = [place.root('other'), join(place.root('shop'), base, 'memory')];
    const steward = open(place, { OPPEN_EXCLUDE_ROOTS: JSON.stringify(excluded) });
    expect((await steward.call('list_projects')).projects).toMatchObject([{ name: 'shop', decisions: 0 }]);
    await steward.refusal('read_file', entry);
  });
});
