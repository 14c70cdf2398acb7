import { appendFileSync, readFileSync } from 'node:fs';
import { startMark } from '../../../src/mcp/processes/start-mark.ts';

/** What a running stand-in knows of itself; the other half of install.ts. */
export const [installedAt, ...args] = process.argv.slice(2);

export const script = () => JSON.parse(readFileSync(`${installedAt}.json`, 'utf8'));

export async function noteLaunch(more = {}) {
  const launch = { pid: process.pid, started: await startMark(process.pid), args, env: process.env, ...more };
  appendFileSync(`${installedAt}.launches`, `${JSON.stringify(launch)}\n`);
}

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

export function requireLoopback(url: string) {
  if (new URL(url).hostname !== '127.0.0.1') fail(`the stand-in stays on loopback, not ${url}`);
  return url;
}

// The worst case for a supervisor: a child that does not notice its parent's death.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
