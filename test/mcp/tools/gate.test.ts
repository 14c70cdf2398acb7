import { symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { allTools } from '../../../src/mcp/tools/all-tools.ts';
import { listed } from '../../../src/mcp/tools/listing.ts';
import { instructions } from '../../../src/mcp/transports/mcp-server.ts';
import { base, stewardProject } from '../../support/projects.ts';
import { home, open, owner } from '../../support/steward.ts';
import { writeTree } from '../../support/tree.ts';

const shop = stewardProject({
  decisions: [
    { title: 'Use Postgres' },
    { title: 'Use Caddy' },
    { title: 'Use Redis', status: 'invalidated' },
  ],
  items: [{ title: 'Later' }, { title: 'Now', blocking: true }],
});

describe('declarations', () => {
  it.each(allTools.map((tool) => [tool.name, tool]))('%s has what clients require', (_name, tool) => {
    const shown = listed(tool, true);
    expect(Object.keys(shown.annotations)).toEqual(['readOnlyHint', 'destructiveHint', 'openWorldHint']);
    expect(shown.securitySchemes).toEqual([{ type: 'oauth2', scopes: expect.arrayContaining([tool.scope]) }]);
    expect(listed(tool, false)._meta.securitySchemes).toEqual([{ type: 'noauth' }]);
    for (const schema of [shown.inputSchema, shown.outputSchema]) {
      expect(schema).toMatchObject({
        type: 'object',
        $schema: 'https://json-schema.org/draft/2020-12/schema',
      });
      expect(JSON.stringify(schema)).not.toContain('prefixItems');
    }
    for (const argument of Object.values(shown.inputSchema.properties))
      expect(argument.description).toBeTruthy();
  });

  it('fit the instructions in 512 characters', () => {
    expect(instructions.length).toBeLessThanOrEqual(512);
  });
});

describe('the gate', () => {
  it('names a bad argument, and takes null for one left out', async () => {
    const { call, refusal } = open(home({ shop }));
    expect(await refusal('search', { query: 'a', projectId: 'x' })).toMatch(
      /no argument "projectId".*project_id/,
    );
    expect(await refusal('search', { query: 'a'.repeat(501) })).toMatch(/query \(.*500/);
    expect(await refusal('list_files', { project_id: 'shop', limit: 501 })).toMatch(/limit/);
    expect(await refusal('fetch', { id: 'nonsense' })).toMatch(/not a file's id or url/);
    expect(await refusal('no_such_tool')).toMatch(/does not exist/);
    expect((await call('search', { query: 'caddy', project_id: null, limit: null })).total).toBe(1);
  });

  it('pages open items blocking first, and decisions newest first', async () => {
    const { call } = open(home({ a: shop, b: shop }));
    const names = (rows) => rows.map(({ project, id }) => `${project} ${id}`);
    const page = await call('list_attention', { offset: 1, limit: 2 });
    expect([page.total, page.next_offset, ...names(page.items)]).toEqual([4, 3, 'b A-0002', 'a A-0001']);
    expect((await call('list_attention', { blocking_only: true, project_id: 'b' })).total).toBe(1);
    expect(names((await call('list_decisions', { offset: 1, limit: 3 })).decisions)).toEqual([
      'b M-0003',
      'a M-0002',
      'b M-0002',
    ]);
    expect((await call('list_decisions', { status: 'invalidated' })).total).toBe(2);
    expect((await call('list_projects', { query: 'STEWARD', limit: 1 })).next_offset).toBe(1);
  });

  it('ends a page of wordy open items early, and loses none', async () => {
    const items = (needed) => stewardProject({ items: Array(60).fill({ title: 'Decide', needed }) });
    const { call } = open(
      home({ terse: items('Pick one of the two hosts.'), wordy: items('请决定。'.repeat(90)) }),
    );
    expect((await call('list_attention', { project_id: 'terse' })).next_offset).toBe(50);
    const ids = [];
    for (let offset = 0; offset !== null; ) {
      const page = await call('list_attention', { project_id: 'wordy', offset });
      expect(Buffer.byteLength(JSON.stringify(page))).toBeLessThan(16_000);
      ids.push(...page.items.map(({ id }) => id));
      offset = page.next_offset;
    }
    expect([ids.length, new Set(ids).size]).toEqual([60, 60]);
  });

  it('records who read which file and what was refused, but no text or query', async () => {
    const { call, refusal, core } = open(home({ shop }));
    const answer = await call('search', { query: 'postgres' });
    await refusal('read_file', { project_id: 'shop', path: 'README.md' }, { ...owner, name: 'Other' });
    const { rows } = core.activity.list({}, { offset: 0, limit: 10 });
    expect(rows).toMatchObject([
      {
        client: 'Other',
        tool: 'read_file',
        project: 'shop',
        files: 'README.md',
        bytes: 0,
        outcome: 'refused',
      },
      {
        client: 'Test',
        route: 'stdio',
        files: `shop/${base}/Memory/entries/M-0001.md`,
        bytes: JSON.stringify(answer).length,
        outcome: 'read',
      },
    ]);
    expect(JSON.stringify(rows)).not.toMatch(/postgres/i);
  });

  it('reads a skill guide through a linked folder, and survives a missing one', async () => {
    const place = home();
    writeTree(place.folder, { 'checkout/SKILL.md': '# Guide', 'skills/.keep': '' });
    symlinkSync(place.root('checkout'), place.root('skills/stepwise-r-project'));
    const { call, refusal } = open(place, { OPPEN_SKILL_ROOT: place.root('skills') });
    expect((await call('get_skill_guide', { skill: 'stepwise-r-project' })).content).toBe('# Guide');
    expect(await refusal('get_skill_guide', { skill: 'oppen-project-steward' })).toMatch(/not installed/);
  });
});
