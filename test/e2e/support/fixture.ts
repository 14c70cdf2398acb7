import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { type Tree, writeTree } from '../../support/tree.ts';
import { type LaunchOptions, launchSteward, type Steward } from './steward.ts';

export { expect };

interface Fixtures {
  /** Makes a folder with that name, which is removed when the test ends. */
  folder: (name: string, tree?: Tree) => string;
  /** Starts the app. Each launch in one test uses the same state folder. */
  launch: (options?: LaunchOptions) => Promise<Steward>;
  /** The app, started with its defaults. */
  steward: Steward;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const parent = realpathSync.native(mkdtempSync(join(tmpdir(), 'steward-')));
    await use((name, tree = {}) => writeTree(join(parent, name), tree));
    rmSync(parent, { recursive: true, force: true, maxRetries: 5 });
  },
  launch: async ({ folder }, use) => {
    const launched: Steward[] = [];
    await use(async (options = {}) => {
      launched.push(await launchSteward(folder('home'), options));
      return launched.at(-1);
    });
    for (const steward of launched) await steward.quit();
    // This catches whatever the content policy blocks, too.
    expect(launched.flatMap(({ consoleErrors }) => consoleErrors)).toEqual([]);
  },
  steward: async ({ launch }, use) => use(await launch()),
});
