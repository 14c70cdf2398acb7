import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { writeTree } from '../../test/support/tree.ts';
import { type Connection, call, overStdio } from '../support/connection.ts';
import { writeCorpus } from '../support/corpus.ts';
import { discussionId, newText, writeDiscussions } from '../support/discussions.ts';
import { interleaved, mustBe } from '../support/measure.ts';
import { Prose } from '../support/prose.ts';
import { commitAndChange } from '../support/repository.ts';
import { listening, stateFor, stewardStdio } from '../support/servers.ts';
import { table, times } from '../support/table.ts';

const notes =
  'index onboarding project architecture decisions backlog pending chat-context references important-files'.split(
    ' ',
  );

/** Every tool that the server lists, through each way of reaching it. */
export async function tools(scratch: string, seed: number) {
  const prose = new Prose(seed);
  const corpus = writeCorpus(scratch, 50, 200, seed);
  writeDiscussions(corpus.roots[0], 1000, prose);
  writeTree(scratch, { 'skills/stepwise-r-project/SKILL.md': prose.paragraph(100, false) });
  const code = writeTree(
    join(scratch, 'code'),
    Object.fromEntries(notes.map((name) => [`docs/memory/${name}.md`, prose.paragraph(20, false)])),
  );
  for (const path of ['src', 'test', 'package.json']) cpSync(path, join(code, path), { recursive: true });
  commitAndChange(code);

  const projects = [
    ...corpus.roots,
    { path: code, share: 'source', memory_write: true, commands: ['git --version'] },
  ];
  const state = () =>
    stateFor(scratch, projects, {
      OPPEN_DISCUSSION_MODE: 'write',
      OPPEN_SKILL_ROOT: join(scratch, 'skills'),
    });
  const hosts: Record<string, Connection> = {
    stdio: await overStdio(stewardStdio(state())),
    HTTP: await listening('serve', state()),
  };
  if (process.env.DISPLAY) hosts['The app'] = await listening('app', state());

  const inCode =
    (given = {}) =>
    () => ({ project_id: 'code', ...given });
  const discussion = () => ({ project_id: 'project-0', discussion_id: discussionId(1 + prose.below(1000)) });
  const entry = () => {
    const { project, path } = corpus.anyEntry();
    return { project_id: project, path };
  };
  const { results } = await call(hosts.stdio, 'search', { query: corpus.commonTerm(), limit: 100 });
  const revisions = new Map();
  const argumentsOf = {
    list_projects: () => ({}),
    list_attention: () => ({}),
    list_decisions: () => ({ query: prose.sentence(2, false) }),
    search: () => ({ query: prose.sentence(3, prose.random() < 0.3) }),
    fetch: () => ({ id: prose.pick(results).id }),
    project_overview: () => ({ project_id: entry().project_id }),
    list_files: () => ({ ...entry(), path: '.oppen-project-steward/Memory/entries' }),
    read_file: entry,
    refresh_projects: () => ({}),
    get_skill_guide: () => ({ skill: 'stepwise-r-project' }),
    list_discussions: () => ({}),
    read_discussion: discussion,
    create_discussion: () => ({
      project_id: 'project-0',
      topic: prose.sentence(3, false),
      ...newText(prose),
    }),
    append_discussion: () => ({ ...discussion(), ...newText(prose) }),
    edit_discussion: () => ({
      project_id: 'project-0',
      discussion_id: 'D-000001',
      expected_revision: revisions.get('D-000001'),
      ...newText(prose),
    }),
    update_project_memory: inCode({ section: 'backlog', content: 'One more line.', confirmWrite: true }),
    list_allowed_repositories: () => ({}),
    search_in_project: inCode({ query: 'StewardError' }),
    run_project_command_from_allowlist: inCode({ command: 'git --version' }),
  };

  const row = table('Every tool, on 50 x 200 entries, 1,000 discussions and this repository', [
    'Tool',
    ...Object.keys(hosts),
  ]);
  for (const host of Object.values(hosts))
    mustBe(!(await call(host, 'search', { query: 'warm' })).truncated, 'indexing is done');
  // A refresh has every project compared again, which would slow the tool after it.
  const names = (await hosts.stdio.send('tools/list')).tools
    .map(({ name }) => name)
    .sort((a, b) => Number(a === 'refresh_projects') - Number(b === 'refresh_projects'));
  for (const name of names) {
    revisions.set(
      'D-000001',
      (await call(hosts.stdio, 'read_discussion', { ...discussion(), discussion_id: 'D-000001' })).revision,
    );
    const time = (host: Connection) => async () => {
      const { id, revision } = await call(host, name, (argumentsOf[name] ?? inCode())());
      revisions.set(id, revision);
    };
    row(`\`${name}\``, ...(await interleaved(60, ...Object.values(hosts).map(time))).map(times));
  }
  await Promise.all(Object.values(hosts).map((host) => host.close()));
}
