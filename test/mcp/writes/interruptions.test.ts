import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stdioClient } from '../../support/clients.ts';
import { discussing, folder, request, sha256, writable } from '../../support/discussions.ts';
import { failAtStep } from '../../support/faults.ts';
import type { Home } from '../../support/steward.ts';

const name = 'D-000001__Topic.md';
const [old, fresh] = ['Old text.\n'.repeat(500), 'New text.\n'.repeat(500)];
const writes = [
  { tool: 'create_discussion', given: { topic: 'Topic' }, before: undefined, after: fresh },
  {
    tool: 'edit_discussion',
    given: { discussion_id: name, expected_revision: sha256(old) },
    before: old,
    after: fresh,
  },
  { tool: 'append_discussion', given: { discussion_id: name }, before: old, after: old + fresh },
];
const kills = Number(process.env.STEWARD_KILLS ?? 6);
const patience = { timeout: 300_000 + kills * 5000 };

const server = (place: Home, more = {}) => stdioClient({ ...place.environment, ...writable, ...more });
const dyingAt = (step: number) => ({
  KILL_AT_STEP: String(step),
  NODE_OPTIONS: `--import=${new URL('../../support/faults.ts', import.meta.url)}`,
});

async function prepare({ given, before, after, tool }: (typeof writes)[number]) {
  const steward = discussing();
  if (before) await steward.create({ content: before, description: 'Old' });
  const call = { name: tool, arguments: request({ ...given, content: fresh, description: 'New' }) };
  const files = () => (existsSync(join(steward.root('app'), folder)) ? steward.files() : {});
  const retryAndCheck = async () => {
    const { project_id, path, ...result } = await steward.call(tool, call.arguments);
    expect(result).toMatchObject({ id: 'D-000001', revision: sha256(after), index_updated: true });
    expect(files()).toEqual({
      [name]: after,
      'index.md': expect.stringMatching(/water:000001 -->\n\n- \[D-000001 · Topic\]\S+ — New · \S+\n$/),
    });
    const { history } = steward.core.writer;
    const versions = history.of(project_id, path).map(({ id }) => String(history.text(project_id, path, id)));
    expect(versions).toEqual(before ? [before] : []);
  };
  return { ...steward, call, files, retryAndCheck };
}

/** Kills a server at the first step after which the folder looks like this. */
async function killedWhen(write: (typeof writes)[number], isReached: (files: object) => boolean) {
  for (let step = 0; ; step++) {
    const scene = await prepare(write);
    await expect((await server(scene, dyingAt(step))).callTool(scene.call)).rejects.toThrow(/closed/);
    if (isReached(scene.files())) return scene;
  }
}
const holdsTemporary = (files: object) => Object.keys(files).some((each) => each.endsWith('.tmp'));

describe.each(writes)('$tool', (write) => {
  it('is done exactly once after a crash at any step and a retry', patience, async () => {
    const seen = new Set();
    for (let step = 0; ; step++) {
      const scene = await prepare(write);
      const answer = await (await server(scene, dyingAt(step))).callTool(scene.call).catch(() => null);
      if (!answer) seen.add(scene.files()[name]);
      await scene.retryAndCheck();
      if (answer) break;
    }
    expect(seen).toEqual(new Set([write.before, write.after]));
  });

  it('changes nothing, or says what it has changed, when the disk fails at any step', async () => {
    const outcomes = new Set();
    for (let step = 0; ; step++) {
      const scene = await prepare(write);
      const before = scene.files();
      const undo = failAtStep(step, () => {
        throw Object.assign(new Error(`No space at ${scene.folder}`), { code: 'ENOSPC' });
      });
      const { isError, content } = await scene.raw(write.tool, scene.call.arguments).finally(undo);
      const outcome = /disk is full|has the new text/.exec(content[0].text)?.[0];
      if (isError) outcomes.add(outcome);
      expect(content[0].text).not.toContain(scene.folder);
      expect(holdsTemporary(scene.files())).toBe(false);
      if (outcome === 'disk is full') {
        await scene.core.writer.recover();
        expect(scene.files()).toEqual(before);
        if (!write.before) expect(readdirSync(scene.root('app'))).toEqual([]);
      }
      await scene.retryAndCheck();
      if (!isError && step > 10) break;
    }
    expect(outcomes).toEqual(new Set(['disk is full', 'has the new text']));
  });
});

describe('after a crash', patience, () => {
  const [, edit, append] = writes;

  it('the next start completes the write', async () => {
    const scene = await killedWhen(edit, holdsTemporary);
    await server(scene);
    await expect
      .poll(scene.files, { timeout: 30_000 })
      .toEqual({ [name]: fresh, 'index.md': expect.stringContaining('— New') });
  });

  it("the owner's own edit wins, and the interrupted text is kept as a version", async () => {
    const { file, files, core } = await killedWhen(edit, holdsTemporary);
    writeFileSync(file(name), 'By hand');
    await core.writer.recover();
    expect(files()).toEqual({ [name]: 'By hand', 'index.md': expect.stringContaining('— Old') });
    const place = [core.projects.find('app').id, `${folder}/${name}`];
    const { history } = core.writer;
    expect(history.of(...place).map(({ id }) => String(history.text(...place, id)))).toEqual([fresh, old]);
  });

  it('a retry does not append again where the owner has written on', async () => {
    const { file, files, raw, call } = await killedWhen(append, (each) => each[name] === old + fresh);
    writeFileSync(file(name), 'By hand', { flag: 'a' });
    expect((await raw(call.name, call.arguments)).structuredContent).toMatchObject({ replayed: true });
    expect(files()).toEqual({
      [name]: `${old}${fresh}By hand`,
      'index.md': expect.stringContaining('— New'),
    });
  });
});

it('loses and repeats nothing when servers are killed at random moments', patience, async () => {
  const steward = discussing();
  const expected: Record<string, string> = {};
  let [turn, last, next] = [0, '', ''];
  const plan = () => {
    const content = `Turn ${turn}\n`.repeat(200);
    const kind = turn++ % 3;
    if (kind === 0) last = `D-${String(Math.ceil(turn / 3)).padStart(6, '0')}__Topic.md`;
    const given = [{ topic: 'Topic' }, { expected_revision: sha256(expected[last] ?? '') }, {}][kind];
    next = kind === 2 ? expected[last] + content : content;
    const target = kind > 0 && { discussion_id: last };
    return {
      name: writes[kind].tool,
      arguments: request({ ...given, ...target, content, description: `Turn ${turn}` }),
    };
  };

  for (const delay of await fc.sample(fc.noBias(fc.integer({ min: 1, max: 60 })), {
    seed: 5,
    numRuns: kills,
  })) {
    const client = await server(steward);
    let call = plan();
    let killing: Promise<unknown> | undefined;
    for (; ; call = plan()) {
      const answer = await client.callTool(call).catch(() => null);
      if (!answer) break;
      expect(answer.structuredContent).toMatchObject({ revision: sha256(next) });
      expected[last] = next;
      killing ??= setTimeout(delay).then(() => process.kill(client.transport.pid, 'SIGKILL'));
    }
    await killing;
    expect([expected[last], next]).toContain(steward.files()[last]);
    await steward.call(call.name, call.arguments);
    expected[last] = next;
    const { 'index.md': index, ...documents } = steward.files();
    expect(documents).toEqual(expected);
    expect(index.match(/D-\d+__Topic\.md/g)).toEqual(Object.keys(expected));
    expect(index).toContain(`— Turn ${turn} ·`);
  }
});

it('serialises four processes, and lets one of the edits from one revision win', patience, async () => {
  const steward = discussing();
  await steward.create({ content: 'Start\n' });
  const clients = await Promise.all([1, 2, 3, 4].map(() => server(steward)));
  const lines = clients.flatMap((client, who) =>
    Array.from({ length: 15 }, (_, at) => ({ client, content: `Line ${who}.${at}\n` })),
  );
  const shared = steward.onFirst({ content: 'Sent by all\n' });
  await Promise.all([
    ...clients.map((client) => client.callTool({ name: 'append_discussion', arguments: shared })),
    ...lines.flatMap(({ client, content }) => [
      client.callTool({ name: 'append_discussion', arguments: steward.onFirst({ content }) }),
      client.callTool({ name: 'create_discussion', arguments: request({ topic: 'Topic', content }) }),
    ]),
  ]);
  const { 'index.md': index, [name]: log, ...created } = steward.files();
  const contents = lines.map(({ content }) => content).sort();
  expect(log.split(/^/m).sort()).toEqual([...contents, 'Sent by all\n', 'Start\n']);
  expect(Object.values(created).sort()).toEqual(contents);
  expect(index.match(/D-\d+__Topic\.md/g)).toEqual([name, ...Object.keys(created)]);

  const answers = await Promise.all(
    clients.map((client, who) =>
      client.callTool({
        name: 'edit_discussion',
        arguments: steward.onFirst({ content: `By ${who}`, expected_revision: sha256(log) }),
      }),
    ),
  );
  expect(answers.filter(({ isError }) => !isError)).toHaveLength(1);
  expect(steward.files()[name]).toBe(`By ${answers.findIndex(({ isError }) => !isError)}`);
});
