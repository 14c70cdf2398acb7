import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { allowedEnvironment } from '../../../src/mcp/processes/environment.ts';
import { findExecutable } from '../../../src/mcp/processes/find-executable.ts';
import { ownerPath } from '../../../src/mcp/processes/owner-path.ts';
import { endTree, ownTree } from '../../../src/mcp/processes/process-tree.ts';
import { startMark } from '../../../src/mcp/processes/start-mark.ts';
import { tempFolder } from '../../support/temp.ts';

const posixTest = test.runIf(process.platform !== 'win32');

posixTest('ending a tree also ends a grandchild that ignores the request', async () => {
  const stubborn = 'process.on("SIGTERM", () => {}); console.log(process.pid); setTimeout(() => {}, 60000)';
  const parent = `require("child_process").spawn(process.execPath, ["-e", '${stubborn}'], { stdio: "inherit" })`;
  const child = spawn(process.execPath, ['-e', parent], ownTree);
  const grandchild = Number.parseInt(String(await once(child.stdout, 'data')), 10);
  expect(await startMark(grandchild)).toBeDefined();

  await endTree(child.pid, 100);

  await expect.poll(() => startMark(grandchild), { timeout: 20_000 }).toBeUndefined();
  expect(await startMark(child.pid)).toBeUndefined();
});

posixTest("an app started without a terminal gets the login shell's folders first", async () => {
  const shell = join(
    tempFolder({ shell: '#!/bin/sh\necho Welcome\necho PATH=/from/profile:.:/usr/bin' }),
    'shell',
  );
  chmodSync(shell, 0o755);

  const fromDock = await ownerPath({ SHELL: shell, PATH: '/usr/bin::bin' });
  const fromTerminal = await ownerPath({ SHELL: shell, PATH: '/usr/bin', TERM: 'xterm' });

  expect(fromDock.slice(0, 3)).toEqual(['/from/profile', '/usr/bin', '/opt/homebrew/bin']);
  expect(fromTerminal.slice(0, 2)).toEqual(['/usr/bin', '/opt/homebrew/bin']);
});

posixTest(
  'the preferred name wins over an earlier folder, and folders and plain files are passed over',
  async () => {
    const root = tempFolder({ 'a/second': '', 'a/first/inside': '', 'b/first': '', 'c/first': '' });
    for (const path of ['a/second', 'c/first']) chmodSync(join(root, path), 0o755);
    const folders = ['a', 'b', 'c'].map((name) => join(root, name));

    expect(await findExecutable(['first', 'second'], folders)).toBe(join(root, 'c/first'));
    expect(await findExecutable(['third'], folders)).toBeUndefined();
  },
);

test('a child inherits only the basics and what is named', () => {
  const source = { Path: 'C:\\bin', https_proxy: 'proxy', OPENAI_API_KEY: 'secret', NODE_OPTIONS: '-r x' };
  expect(allowedEnvironment(source, ['HTTPS_PROXY'])).toEqual({ Path: 'C:\\bin', https_proxy: 'proxy' });
});
