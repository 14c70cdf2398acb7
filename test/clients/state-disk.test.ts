import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { stewardProject } from '../support/projects.ts';
import { serverWithSmallDisk } from '../support/small-disk.ts';
import { home } from '../support/steward.ts';

const apple = { decisions: [{ title: 'Apple' }] };
const advice = /^steward\.db .* Check that its disk has room and can be written\.$/;

async function serverWithSmallStateDisk() {
  const place = home({ app: stewardProject(apple), other: stewardProject(apple), disk: {} });
  place.register(['../app']);
  const server = await serverWithSmallDisk(place.root('disk'), '2m', {
    OPPEN_STATE_DIR: place.root('disk'),
    OPPEN_PROJECTS_FILE: place.projectsFile,
    MCP_LOG_LEVEL: 'silent',
  });
  const ballast = join(server.disk, 'ballast');
  return {
    ...place,
    ...server,
    search: () => server.say('search', { query: 'apple' }),
    fill: () => expect(() => writeFileSync(ballast, Buffer.alloc(4_000_000))).toThrow(/ENOSPC/),
    free: () => rmSync(ballast),
  };
}

it('names a state disk that is read-only from the start, and answers once it is not', async () => {
  const { search, remount } = await serverWithSmallStateDisk();
  await remount('ro');
  expect(await search()).toMatch(advice);
  await remount('rw');
  expect(await search()).toContain('"total":1,');
});

it('goes on searching when the state disk fills up, but shares no project that it cannot remember', async () => {
  const { say, search, fill, free, register } = await serverWithSmallStateDisk();
  await say('list_files', { project_id: 'app' });
  fill();
  expect(await search()).toContain('"total":1,');
  register(['../app', '../other']);
  expect(await search()).toMatch(advice);
  free();
  expect(await search()).toContain('"total":2,');
});
