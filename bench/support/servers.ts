import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { freePort } from '../../test/support/free-port.ts';
import { writeTree } from '../../test/support/tree.ts';
import { type Connection, call, type Launch, overHttp } from './connection.ts';

const launcher = resolve('bin/steward.js');
const peersFolder = process.env.BENCH_PEERS ?? join(tmpdir(), 'steward-bench-peers');
const peerPackages = ['@tobilu/qmd@2.8.3', '@modelcontextprotocol/server-filesystem@2026.8.31'];

/** Peers run with no network, and so does Steward beside them, to pay the same for it. */
const offline = [
  'unshare',
  ...(process.getuid?.() === 0 ? [] : ['--map-root-user']),
  '--net',
  process.execPath,
];

/** A new state folder that lists these projects. */
export function stateFor(scratch: string, projects: unknown[], settings: Record<string, string> = {}) {
  const state = writeTree(mkdtempSync(join(scratch, 'state-')), {
    'projects.local.json': JSON.stringify({ projects }),
  });
  return { OPPEN_STATE_DIR: state, HOME: scratch, ...settings };
}

export const stewardStdio = (env: Record<string, string>): Launch => ({
  command: [...offline, launcher, 'stdio'],
  env,
});
export const noOp: Launch = { command: [...offline, resolve('bench/support/no-op-server.ts')] };

export function peers(scratch: string) {
  if (!existsSync(join(peersFolder, 'node_modules'))) {
    writeTree(peersFolder, { 'package.json': '{ "private": true }' });
    execFileSync('npm', ['install', '--ignore-scripts', '--prefix', peersFolder, ...peerPackages], {
      stdio: 'ignore',
    });
  }
  const script = (path: string) => [...offline, join(peersFolder, 'node_modules', path)];
  const env = { HOME: mkdtempSync(join(scratch, 'home-')), DO_NOT_TRACK: '1' };
  return {
    qmd: (...args: string[]): Launch => ({
      command: [...script('@tobilu/qmd/dist/cli/qmd.js'), ...args],
      env,
    }),
    filesystem: (folder: string): Launch => ({
      command: [...script('@modelcontextprotocol/server-filesystem/dist/index.js'), folder],
      env,
    }),
  };
}

/** Importing Electron downloads it, so only the suites that need it do. */
export async function spawnElectron(args: string[], env: NodeJS.ProcessEnv) {
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return spawn((await import('electron')).default, [...args, ...asRoot], { env, stdio: 'ignore' });
}

export const run = ({ command: [program, ...args], env }: Launch) =>
  execFileSync(program, args, { env: { ...env, PATH: process.env.PATH }, stdio: 'ignore' });

/** qmd's fastest search: keywords alone, with no model. */
export const keywordSearch = (qmd: Connection, query: string) =>
  call(qmd, 'query', { searches: [{ type: 'lex', query }], rerank: false, limit: 20 });

export interface Host extends Connection {
  port: number;
  token: string;
}

/** `steward serve`, or the desktop app, with a connection that uses a new access token. */
export async function listening(host: 'serve' | 'app', settings: Record<string, string>): Promise<Host> {
  const port = await freePort();
  const env = { ...process.env, ...settings, OPPEN_PORT: String(port) };
  const token = execFileSync(process.execPath, [launcher, 'token', 'create', 'bench'], {
    env,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim();
  const child =
    host === 'serve'
      ? spawn(process.execPath, [launcher, 'serve'], { env, stdio: 'ignore' })
      : await spawnElectron(['.', '--hidden'], env);
  const exited = once(child, 'exit');
  const connection = overHttp(port, token);
  for (let tries = 0; !(await connection.send('tools/list').catch(() => null)); tries++) {
    if (tries === 600 || child.exitCode !== null) throw new Error(`${host} did not start`);
    await setTimeout(50);
  }
  const closeSockets = connection.close;
  const close = async () => {
    await closeSockets();
    child.kill();
    await exited;
  };
  return Object.assign(connection, { port, token, pid: child.pid, close });
}
