import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startMark } from '../../../src/mcp/processes/start-mark.ts';

interface RecordedLaunch {
  pid: number;
  args: string[];
  env: Record<string, string>;
  [more: string]: unknown;
}

/**
 * Puts a stand-in for an outside program into `folder`. Steward gives a child almost no environment,
 * so the stand-in takes its script from a file beside it, and notes each launch in another.
 */
function installStandIn<Script>(source: URL, folder: string, name: string, script: Script) {
  const path = join(folder, name);
  const launchesFile = `${path}.launches`;
  const code = fileURLToPath(source);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, `#!/bin/sh\nexec '${process.execPath}' '${code}' '${path}' "$@"\n`, { mode: 0o755 });

  const rescript = (changes: Partial<Script>) => {
    writeFileSync(`${path}.next`, JSON.stringify({ ...script, ...changes }));
    renameSync(`${path}.next`, `${path}.json`);
  };
  const launches = (): RecordedLaunch[] => {
    const lines = existsSync(launchesFile) ? readFileSync(launchesFile, 'utf8').split('\n') : [];
    return lines.slice(0, -1).map((line) => JSON.parse(line));
  };
  const running = async () => {
    const marks = await Promise.all(
      launches().map(async ({ pid, started }) => ({ pid, started, now: await startMark(pid) })),
    );
    return marks.filter(({ started, now }) => started === now).map(({ pid }) => pid);
  };
  const endAll = async () => {
    for (const pid of await running()) process.kill(pid, 'SIGKILL');
  };
  rescript({});
  return { path, folder, rescript, launches, running, endAll };
}

export interface TunnelClientScript {
  controlPlane: string;
  version?: string;
  /** Killed at once without a word, as Gatekeeper does. */
  isQuarantined?: boolean;
}

export function installTunnelClient(
  folder: string,
  script: TunnelClientScript,
  name = 'tunnel-client-runtime',
) {
  return installStandIn(new URL('./tunnel-client.ts', import.meta.url), folder, name, script);
}

export interface TailscaleScript {
  version?: string;
  /** `absent` means that the daemon does not answer. */
  backend?: 'Running' | 'Stopped' | 'NeedsLogin' | 'absent';
  isOffline?: boolean;
  refusal?: 'awaits-approval' | 'not-enabled' | 'not-operator';
  /** What others share, in the form of `serve status --json`. */
  shared?: object;
}

export const tailnetHost = 'laptop.tail0000.ts.net';

export function installTailscale(folder: string, script: TailscaleScript = {}) {
  return installStandIn(new URL('./tailscale.ts', import.meta.url), folder, 'tailscale', script);
}
