import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { httpClient, stdioClient } from '../../support/clients.ts';
import { stepwiseProject } from '../../support/projects.ts';
import { home, serve } from '../../support/steward.ts';

function twoProjects() {
  const place = home({
    cohort: stepwiseProject({
      decisions: [{ title: 'Deployment of the report', why: 'Reviewers need a link.' }],
    }),
  });
  place.register([resolve('examples/bookshop'), place.root('cohort')]);
  return place;
}

const transports = {
  stdio: () => stdioClient(twoProjects().environment),
  http: async () => {
    const { core, origin } = await serve(twoProjects());
    const grant = { name: 'Editor', scopes: ['governance:read'], projectIds: null, remote: false };
    return httpClient(origin, core.grants().createAccessToken(grant).token);
  },
};

describe.each(Object.entries(transports))('a client over %s', (_name, connect) => {
  it('answers each of the three main questions in one call', async () => {
    const client = await connect();
    // With the list fetched, the client checks every result against its schema.
    await client.listTools();
    const call = async (name, given = {}) =>
      (await client.callTool({ name, arguments: given })).structuredContent;

    expect(await call('list_attention')).toMatchObject({
      by_project: [{ project: 'bookshop', open_items: 2, blocking: 1 }],
      not_covered: [],
      items: [{ id: 'A-0001', blocking: true }, { id: 'A-0002' }],
    });

    const why = await call('list_decisions', { query: 'Why did we choose rsync, and does it still hold?' });
    expect(why.decisions[0]).toMatchObject({
      id: 'M-0001',
      status: 'superseded',
      replaced_by: 'M-0003',
      why: 'It was one command, and the shop had one developer.',
    });

    const { results } = await call('search', { query: 'find the decisions on deploy', glob: '*entries/*' });
    expect(results.map(({ title }) => title)).toEqual(
      expect.arrayContaining([
        'Deploy as a container behind a proxy',
        'Deploy by copying files to the shop server',
      ]),
    );
    const across = await call('list_decisions', { query: 'deployment' });
    expect(across.decisions.map(({ project, id }) => `${project} ${id}`).sort()).toEqual([
      'bookshop M-0001',
      'bookshop M-0003',
      'cohort M-0001',
    ]);
    expect(await call('fetch', { id: results[0].url })).toMatchObject({
      id: results[0].id,
      title: results[0].title,
    });
    expect(await call('project_overview', { project_id: 'bookshop' })).toMatchObject({
      decisions: 4,
      open_items: 2,
    });
  });
});
