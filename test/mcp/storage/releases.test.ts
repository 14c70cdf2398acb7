import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { visitor } from '../../support/oauth.ts';
import { stopClock } from '../../support/public-steward.ts';
import { home, serve } from '../../support/steward.ts';

const releases = 'test/fixtures/releases';

// A project's ID comes from its path, and these were stored under a POSIX one that is a link on macOS.
it.runIf(process.platform === 'linux').each(readdirSync(releases))(
  'opens all that %s stored',
  async (release) => {
    const place = home();
    cpSync(join(releases, release), place.folder, { recursive: true });
    const { at, projectId, password, token, client_id, refresh_token, save } = JSON.parse(
      readFileSync(place.root('facts.json'), 'utf8'),
    );
    stopClock();
    vi.setSystemTime(at + 86_400_000);

    const steward = await serve(place);
    const { core } = steward;
    const web = visitor(steward);
    expect(core.settings.snapshot()).toMatchObject({
      problem: null,
      values: { discussion_mode: 'write', route: 'domain', language: 'pt-BR' },
    });
    expect(web.password()).toBe(password);
    expect(core.grants().list()).toMatchObject([
      { name: 'ChatGPT' },
      { name: 'Editor', projectIds: [projectId] },
    ]);
    expect(core.activity.list({}, { offset: 0, limit: 9 }).rows).toMatchObject([
      { tool: 'edit_discussion' },
      { tool: 'create_discussion' },
    ]);

    const moved = core.moveProject(projectId, place.root('bookshop'));
    const call = async (name, given, bearer = token) =>
      (await web.call(bearer, name, given)).structuredContent;
    expect(await call('list_decisions', {})).toMatchObject({ total: 3 });
    const replay = await call('create_discussion', save);
    expect(replay).toMatchObject({ id: 'D-000001', replayed: true });
    const [version] = core.writer.history.of(moved, replay.path);
    expect(String(core.writer.history.text(moved, replay.path, version.id))).toBe('First thoughts.');

    const { access_token } = await (
      await web.post('/token', { grant_type: 'refresh_token', client_id, refresh_token })
    ).json();
    expect(await call('list_discussions', {}, access_token)).toMatchObject({
      documents: [{ description: 'On postage' }],
    });
  },
);
