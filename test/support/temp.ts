import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { type Tree, writeTree } from './tree.ts';

/** A real folder that is removed when the test ends. */
export function tempFolder(tree: Tree = {}) {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'steward-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return writeTree(folder, tree);
}
