import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { prepareHome } from '../../test/e2e/support/steward.ts';
import { freePort } from '../../test/support/free-port.ts';
import { writeTree } from '../../test/support/tree.ts';
import { writeCorpus } from '../support/corpus.ts';
import { spawnElectron } from '../support/servers.ts';
import { atMost, figure, table } from '../support/table.ts';

const settleMs = 45_000;
const idleMs = 30_000;

const emptyApp = `const { app, BrowserWindow, Menu, Tray } = require('electron');
app.on('window-all-closed', () => {});
app.whenReady().then(() => {
  globalThis.tray = new Tray(${JSON.stringify(resolve('resources/tray/connected.png'))});
  tray.setContextMenu(Menu.buildFromTemplate([{ role: 'quit' }]));
  if (!process.argv.includes('--hidden')) new BrowserWindow().loadURL('about:blank');
});`;

const proc = (pid: number, file: string) => readFileSync(`/proc/${pid}/${file}`, 'utf8');
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function familyOf(pid: number): number[] {
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => proc(pid, `task/${task}/children`).match(/\d+/g) ?? [],
  );
  return [pid, ...children.flatMap((child) => familyOf(Number(child)))];
}

/** A page that several processes share counts once (PSS). */
const memoryMiB = (pid: number) => Number(/^Pss:\s+(\d+)/m.exec(proc(pid, 'smaps_rollup'))[1]) / 1024;
const cpuMs = (pid: number) =>
  sum(proc(pid, 'stat').split(') ')[1].split(' ').slice(11, 13).map(Number)) * 10;

async function measure(folder: string, env: NodeJS.ProcessEnv, opensWindow: boolean) {
  const port = await freePort();
  const flag = opensWindow ? `--remote-debugging-port=${port}` : '--hidden';
  const app = await spawnElectron([folder, flag], env);
  const ended = once(app, 'exit');
  try {
    if (opensWindow) {
      await setTimeout(8000);
      const [page] = await (await fetch(`http://127.0.0.1:${port}/json`)).json();
      await fetch(`http://127.0.0.1:${port}/json/close/${page.id}`);
    }
    await setTimeout(settleMs);
    const family = familyOf(app.pid);
    const before = sum(family.map(cpuMs));
    await setTimeout(idleMs);
    return { memory: sum(family.map(memoryMiB)), cpu: sum(family.map(cpuMs)) - before };
  } finally {
    app.kill();
    await ended;
  }
}

export async function atRest(scratch: string) {
  const empty = writeTree(join(scratch, 'empty'), {
    'package.json': '{ "name": "empty" }',
    'index.js': emptyApp,
  });
  const { roots } = writeCorpus(scratch, 50, 200, 1);
  const { env } = await prepareHome(join(scratch, 'home'), { projects: roots });
  const row = table(`At rest, with 50 projects of 200 entries (CPU over ${idleMs / 1000} s)`, [
    'State',
    'Empty app, MiB',
    'Steward, MiB',
    'Ratio',
    'Target',
    '',
    'Empty app, CPU ms',
    'Steward, CPU ms',
  ]);
  for (const [state, opensWindow] of [
    ['After the first indexing, hidden', false],
    ['Started hidden', false],
    ['After its window was closed', true],
  ] as const) {
    const base = await measure(empty, env, opensWindow);
    const ours = await measure('.', env, opensWindow);
    row(
      state,
      figure(base.memory),
      figure(ours.memory),
      ...atMost(ours.memory / base.memory, 1.4),
      String(base.cpu),
      String(ours.cpu),
    );
  }
}
