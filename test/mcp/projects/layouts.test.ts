import { cpSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { base, stepwiseProject, stewardProject } from '../../support/projects.ts';
import { home, open } from '../../support/steward.ts';

const records = { decisions: [{ title: 'Use Postgres' }], items: [{ title: 'Renew the domain' }] };
const steward = (marker: string) => ({ ...stewardProject(records), [`${base}/registry.md`]: marker });
const atRoot = (marker: string) => ({
  ...Object.fromEntries(
    Object.entries(stewardProject(records)).map(([path, text]) => [path.replace(`${base}/`, ''), text]),
  ),
  'project.md': marker,
});

describe('layouts', () => {
  it.each([
    [steward('<!-- oppen-project-steward:v3 -->'), 'v3', 1, 1, `${base}/Discussion`],
    [steward('\uFEFF<!-- oppen-project-steward:v4 --> \r\n'), 'v4', 1, 1, `${base}/Discussion`],
    [steward('<!-- oppen-project-steward:v9 -->'), 'v9', null, null, null],
    [atRoot('<!-- oppen-project-steward:v3 -->'), 'legacy-layout', 1, 1, null],
    [stepwiseProject(records), 'v3', 1, 1, 'Discussion'],
    [stepwiseProject(records, 'stepwise-r-project:v4'), 'v4', 1, 1, 'Discussion'],
    [stepwiseProject(records, 'stepwise-r-project:v2'), 'v2', null, null, null],
    [stepwiseProject(records, 'oppencouncil:v5'), 'v5', 1, null, 'Discussion'],
    [stepwiseProject(records, 'oppencouncil:v6'), 'v6', null, null, null],
    [{ 'project.md': 'Mention <!-- oppencouncil:v5 --> in passing.' }, null, 0, null, '.steward/Discussion'],
  ])(
    'share what their version allows (%#)',
    async (tree, version, decisions, open_items, discussion_directory) => {
      const { call } = open(home({ it: tree }));
      expect(await call('project_overview', { project_id: 'it' })).toMatchObject({
        version,
        decisions,
        open_items,
        discussion_directory,
      });
      expect((await call('list_attention')).not_covered).toHaveLength(open_items === null ? 1 : 0);
      expect((await call('search', { query: 'postgres' })).total).toBe(decisions ?? 0);
      expect((await call('search', { query: 'canary' })).total).toBe(0);
    },
  );

  it.each([
    ['no marker', steward('# Registry')],
    ['two markers', steward('<!-- oppen-project-steward:v3 -->\n<!-- oppen-project-steward:v3 -->')],
    ['conflicting markers', atRoot('<!-- oppen-project-steward:v3 -->\n<!-- stepwise-r-project:v3 -->')],
    ['a marker in the wrong file', steward('<!-- stepwise-r-project:v3 -->')],
    ['a registry in UTF-16', atRoot(Buffer.from('<!-- stepwise-r-project:v3 -->', 'utf16le'))],
  ])('never take %s for a plain project', async (_fault, tree) => {
    const { call, core } = open(home({ it: tree }));
    expect(await call('list_projects')).toMatchObject({ projects: [], discovery: { status: 'partial' } });
    expect(core.projects.registrationOf('it').check().code).toBe('broken_marker');
  });

  it('keep a project private that has lost its marker, until the owner accepts that', async () => {
    const place = home({ it: stewardProject(records) });
    const first = open(place);
    await first.call('list_projects');
    rmSync(join(place.root('it'), base), { recursive: true });
    const adr = { project_id: 'it', path: 'docs/adr/0001-private.md' };
    for (const host of [first, open(place)]) {
      await host.call('refresh_projects');
      await host.refusal('read_file', adr);
      expect(host.core.projects.registrationOf('it').check().code).toBe('lost_marker');
    }
    first.core.projects.acceptAsPlain(first.core.projects.registrationOf('it').id);
    await first.call('read_file', adr);
  });

  it('treat an index that does not identify itself as listing nothing', async () => {
    const { call, refusal } = open(
      home({ it: { ...stewardProject(records), [`${base}/Attention/index.md`]: '| ID |\n|-|\n| A-0001 |' } }),
    );
    await refusal('read_file', { project_id: 'it', path: `${base}/Attention/entries/A-0001.md` });
    expect(await call('list_attention')).toMatchObject({ items: [], not_covered: [{ project: 'it' }] });
  });

  it('do not let a records folder open unindexed entries or discussions', async () => {
    const tree = {
      ...stepwiseProject(records),
      'Memory/entries/M-0042.md': 'x',
      'Memory/old.md': 'x',
      'Discussion/D-000001__a.md': 'x',
    };
    const { call, refusal } = open(home({ it: { ...tree, 'notes/a.md': 'x' } }, { it: { records: ['.'] } }));
    await call('read_file', { project_id: 'it', path: 'notes/a.md' });
    for (const path of ['Memory/entries/M-0042.md', 'Memory/old.md', 'Discussion/D-000001__a.md'])
      await refusal('read_file', { project_id: 'it', path });
  });
});

describe('a root', () => {
  const read = { project_id: 'it', path: `${base}/registry.md` };

  it('that was replaced is refused until a refresh, whatever else is edited', async () => {
    const { call, refusal, root, register } = open(home({ it: stewardProject(records) }));
    await call('search', { query: 'postgres' });
    renameSync(root('it'), root('old'));
    cpSync(root('old'), root('it'), { recursive: true });
    register([root('it'), root('other')]);
    expect(await refusal('read_file', read)).toMatch(/refresh_projects/);
    expect((await call('search', { query: 'postgres' })).total).toBe(0);
    await call('refresh_projects');
    await call('read_file', read);
    expect((await call('search', { query: 'postgres' })).total).toBe(1);
  });

  it('that became a link, or changed its marker, is refused', async () => {
    const { call, refusal, root } = open(home({ it: stewardProject(records) }));
    await call('read_file', read);
    writeFileSync(join(root('it'), read.path), '<!-- oppen-project-steward:v4 -->');
    await refusal('read_file', read);
    await call('refresh_projects');
    await call('read_file', read);
    renameSync(root('it'), root('old'));
    symlinkSync(root('old'), root('it'));
    await refusal('read_file', read);
  });

  it('on a disk that is unplugged and returned is shared again', async () => {
    const { call, root } = open(home({ 'disk/it': stewardProject(records) }));
    expect((await call('list_attention')).total).toBe(1);
    renameSync(root('disk'), root('away'));
    expect(await call('list_attention')).toMatchObject({ total: 0, unavailable_projects: 1 });
    renameSync(root('away'), root('disk'));
    expect(await call('list_attention')).toMatchObject({ total: 1, unavailable_projects: 0 });
    expect((await call('search', { query: 'postgres' })).total).toBe(1);
  });
});
