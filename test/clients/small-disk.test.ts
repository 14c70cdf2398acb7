import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { execa } from 'execa';
import { expect, it, onTestFinished } from 'vitest';
import { launcher } from '../support/clients.ts';
import { filesIn, request, sha256, writable } from '../support/discussions.ts';
import { home } from '../support/steward.ts';

/** A server whose project is a real disk of 64 KiB, mounted where no other process sees it. Linux only. */
async function serverOnSmallDisk() {
  const { root, environment } = home({ app: {} });
  const mountAndServe = 'mount -t tmpfs -o size=64k none "$0" && exec "$1" "$2" stdio';
  const transport = new StdioClientTransport({
    command: 'unshare',
    args: ['--map-root-user', '--mount', 'sh', '-c', mountAndServe, root('app'), process.execPath, launcher],
    env: { ...environment, ...writable },
  });
  const client = new Client({ name: 'test-client', version: '1' });
  onTestFinished(() => client.close());
  await client.connect(transport);
  const inside = ['--target', String(transport.pid), '--user', '--mount', '--preserve-credentials'];
  return {
    say: async (name: string, given: object) =>
      (await client.callTool({ name, arguments: given })).content[0].text,
    files: () => filesIn(`/proc/${transport.pid}/root${root('app')}`),
    remount: (options: string) =>
      execa('nsenter', [...inside, 'mount', '-o', `remount,${options}`, root('app')]),
  };
}

it('loses nothing on a full or a read-only disk, and saves once there is room', async () => {
  const { say, files, remount } = await serverOnSmallDisk();
  const content = 'x'.repeat(40_000);
  await say('create_discussion', request({ topic: 'Topic', content }));
  const before = files();
  const first = { discussion_id: 'D-000001' };
  const append = request({ ...first, content: 'More' });
  const attempts = [
    ['create_discussion', request({ topic: 'Other', content })],
    // This one fits, and leaves no room for the index.
    ['create_discussion', request({ topic: 'Other', content: 'x'.repeat(20_480) })],
    [
      'edit_discussion',
      request({ ...first, content: 'y'.repeat(40_000), expected_revision: sha256(content) }),
    ],
    ['append_discussion', append],
  ];
  for (const attempt of attempts) expect(await say(...attempt)).toMatch(/its disk is full/);
  await remount('ro');
  for (const attempt of attempts) expect(await say(...attempt)).toMatch(/its disk is read-only/);
  expect(files()).toEqual(before);

  await remount('rw,size=1m');
  expect(JSON.parse(await say('append_discussion', append))).toMatchObject({ replayed: false });
  expect(files()).toEqual({ 'D-000001__Topic.md': `${content}\nMore`, 'index.md': expect.any(String) });
});
