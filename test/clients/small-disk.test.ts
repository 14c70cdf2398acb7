import { expect, it } from 'vitest';
import { filesIn, request, sha256, writable } from '../support/discussions.ts';
import { serverWithSmallDisk } from '../support/small-disk.ts';
import { home } from '../support/steward.ts';

it('loses nothing on a full or a read-only disk, and saves once there is room', async () => {
  const { root, environment } = home({ app: {} });
  const { say, disk, remount } = await serverWithSmallDisk(root('app'), '64k', {
    ...environment,
    ...writable,
  });
  const files = () => filesIn(disk);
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
