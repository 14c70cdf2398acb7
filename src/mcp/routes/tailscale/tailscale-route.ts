import { setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from '../../processes/environment.ts';
import { readOwnerFile, writeOwnerFile } from '../../storage/owner-file.ts';
import { isProblem, type Problem, problem } from '../problems.ts';
import type { Launch, Route, Verdict } from '../supervisor/route.ts';
import { findTailscale, readTailnet, type Tailscale } from './cli.ts';
import { forwards, isTaken } from './serve-config.ts';

interface TailscaleOptions {
  mode: 'serve' | 'funnel';
  /** The local listener's origin. */
  target: string;
  env: Environment;
  /** Gets the public URL. Its port is kept if possible, since a new URL makes every client sign in again. */
  urlFile: string;
}

interface Address {
  host: string;
  port: number;
}

/** The only ports that Funnel allows. */
const ports = [443, 8443, 10000];
const mappedWithinMs = 60_000;

export function tailscaleRoute(options: TailscaleOptions): Route {
  return async (_scratch, signal) => {
    const tailscale = await findTailscale(options.env, signal);
    if (isProblem(tailscale)) return tailscale;
    const address = await chooseAddress(tailscale, options, signal);
    if (isProblem(address)) return address;
    writeOwnerFile(options.urlFile, new URL(`https://${address.host}:${address.port}`).origin);
    return launch(tailscale, address, options);
  };
}

async function chooseAddress(
  tailscale: Tailscale,
  { urlFile, target }: TailscaleOptions,
  signal: AbortSignal,
): Promise<Address | Problem> {
  const last = Number(/:(\d+)$/.exec(readOwnerFile(urlFile) ?? '')?.[1] ?? 443);
  for (let waits = 0; ; waits++) {
    const tailnet = await readTailnet(tailscale, signal);
    if (isProblem(tailnet)) return tailnet;
    const { host, shared } = tailnet;
    // Our own last mapping outlives its command by a moment.
    if (waits < 10 && forwards(shared, `${host}:${last}`, target)) {
      await sleep(500, undefined, { signal });
      continue;
    }
    const free = ports.filter((port) => !isTaken(shared, port));
    const port = free.includes(last) ? last : free[0];
    return port ? { host, port } : problem('tailscale_ports_taken');
  }
}

/** In the foreground a mapping ends with its command, so Steward never has to remove one. */
function launch(tailscale: Tailscale, { host, port }: Address, { mode, target }: TailscaleOptions): Launch {
  const startedAt = performance.now();
  let wasMapped = false;
  let refusal: Problem | undefined;
  return {
    program: tailscale.path,
    args: [mode, '--yes', `--https=${port}`, target],
    env: tailscale.env,
    secrets: [],
    checkEveryMs: 30_000,
    read(text) {
      const found = refusalIn(text);
      refusal = found ?? refusal;
      return { text, health: found && { state: 'problem', problem: found } };
    },
    async check(signal): Promise<Verdict> {
      const tailnet = await readTailnet(tailscale, signal);
      if (isProblem(tailnet)) return { state: 'problem', problem: tailnet };
      if (tailnet.host === host && forwards(tailnet.shared, `${host}:${port}`, target)) {
        wasMapped = true;
        refusal = undefined;
        return { state: 'connected' };
      }
      if (refusal) return { state: 'problem', problem: refusal };
      const isOverdue = wasMapped || performance.now() - startedAt > mappedWithinMs;
      return isOverdue ? { state: 'replace', problem: problem('program_hung') } : { state: 'connecting' };
    },
    explainExit: () => refusal,
  };
}

function refusalIn(line: string): Problem | undefined {
  if (line.includes('Access denied')) return problem('tailscale_denied');
  const approvalPage = /https:\/\/(login|console)\.tailscale\.com\/\S+/.exec(line)?.[0];
  if (approvalPage) return { ...problem('tailscale_not_enabled'), link: approvalPage };
  return /not (enabled|available|allowed)/.test(line)
    ? problem('tailscale_not_enabled', line.trim())
    : undefined;
}
