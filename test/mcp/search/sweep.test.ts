import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { steward } from '../../support/clients.ts';
import { folder, writable } from '../../support/discussions.ts';
import { home, open, serve } from '../../support/steward.ts';

const project = (record: string, discussion: string) => ({
  'adr/1-a.md': `# ${record}\n`,
  [`${folder}/D-000001__Topic.md`]: discussion,
});

/** Two projects whose documents and discussions were indexed by a host that has ended. */
async function indexed() {
  const place = home({ gone: project('qzxwvk', 'jkqzxv'), kept: project('vvwqzk', 'xxjqkz') });
  const host = open(place, writable);
  await host.call('search', { query: 'any' });
  await host.call('list_discussions', { query: 'any' });
  await host.core.close();
  const wordsOnDisk = () => {
    const files = readdirSync(join(place.state, 'index')).map((name) => join(place.state, 'index', name));
    const bytes = Buffer.concat(files.filter(existsSync).map((file) => readFileSync(file)));
    return ['qzxwvk', 'jkqzxv', 'vvwqzk', 'xxjqkz'].filter((word) => bytes.includes(word));
  };
  expect(wordsOnDisk()).toHaveLength(4);
  return { ...place, wordsOnDisk };
}

const kept = ['vvwqzk', 'xxjqkz'];

describe("a removed project's text leaves both indexes", () => {
  it('by the command, with no server running', async () => {
    const { environment, wordsOnDisk } = await indexed();
    expect((await steward(['projects', 'remove', 'gone'], environment)).exitCode).toBe(0);
    expect(wordsOnDisk()).toEqual(kept);
  });

  it('by an edit, under a host that has opened neither', async () => {
    const place = await indexed();
    open(place).core.watch();
    place.register(['../kept']);
    await expect.poll(place.wordsOnDisk, { timeout: 20_000 }).toEqual(kept);
  });

  it('by an edit made while nothing ran, once the server starts', async () => {
    const place = await indexed();
    place.register(['../kept']);
    await serve(place);
    await expect.poll(place.wordsOnDisk, { timeout: 20_000 }).toEqual(kept);
  });

  it('but not by a slip in the projects file', async () => {
    const place = await indexed();
    writeFileSync(place.projectsFile, '{"projects": [');
    await open(place).core.sweepIndexes();
    expect(place.wordsOnDisk()).toHaveLength(4);
  });
});
