import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Conf from 'conf';
import { scopes } from '../src/mcp/access/scopes.ts';
import { Core } from '../src/mcp/core.ts';
import { version } from '../src/mcp/version.ts';
import { freePort } from '../test/support/free-port.ts';
import { publicUrl, visitor } from '../test/support/oauth.ts';
import { writeTree } from '../test/support/tree.ts';

// Uses this version as an owner would, and keeps what it stored for every later version to open.
// The secrets in the result open nothing but the fixture.
const folder = '/tmp/steward-release';
const state = join(folder, 'state');
rmSync(folder, { recursive: true, force: true });
cpSync('examples/bookshop', join(folder, 'bookshop'), { recursive: true });

const core = new Core({
  environment: { OPPEN_STATE_DIR: state, OPPEN_PORT: String(await freePort()) },
  openStore: async (options) => new Conf(options),
});
core.setUp();
await core.settings.update({ discussion_mode: 'write', public_url: publicUrl, language: 'pt-BR' });
const projectId = core.projectsEditor.add(join(folder, 'bookshop'));
core.projectsEditor.update(projectId, { exclude: ['M-0004.md'] });
await core.service.start();

const web = visitor({ origin: core.service.status().localUrl, state });
const client = await web.client();
const { refresh_token } = await client.signIn();
const { token } = core
  .grants()
  .createAccessToken({ name: 'Editor', scopes: [...scopes], projectIds: [projectId], remote: true });
const save = {
  project_id: 'bookshop',
  topic: 'Postage',
  content: 'First thoughts.',
  description: 'On postage',
  request_id: 'saved-with-a-release',
};
const { id, revision } = (await web.call(token, 'create_discussion', save)).structuredContent;
const { topic: _, ...rest } = save;
await web.call(token, 'edit_discussion', {
  ...rest,
  discussion_id: id,
  content: 'Second thoughts.',
  expected_revision: revision,
  request_id: 'edited-with-a-release',
});
const facts = {
  at: Date.now(),
  projectId,
  password: web.password(),
  token,
  client_id: client.id,
  refresh_token,
  save,
};
await core.close();

const fixture = join('test/fixtures/releases', version);
rmSync(fixture, { recursive: true, force: true });
cpSync(folder, fixture, { recursive: true, filter: (path) => !/\/state\/(index|logs)$/.test(path) });
writeTree(fixture, { 'facts.json': `${JSON.stringify(facts, null, 2)}\n` });
rmSync(folder, { recursive: true });
