import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../errors.ts';
import { isProblem, type Problem, problem } from '../problems.ts';
import { startChild } from './child.ts';
import { recordChild } from './orphans.ts';
import type { Health, Launch, Route } from './route.ts';
import { sanitize } from './sanitize.ts';

export interface Supervision {
  /** Where running children are noted; see `endOrphans`. */
  childrenFolder: string;
  signal: AbortSignal;
  onHealth(health: Health): void;
  onOutput(line: string): void;
}

const firstRetryMs = 1000;
const longestRetryMs = 30_000;
const steadyAfterMs = 60_000;
const firstCheckMs = 100;

/** Keeps one child running until `signal` fires, and resolves when none is left. Never rejects. */
export async function supervise(route: Route, supervision: Supervision): Promise<void> {
  const { signal } = supervision;
  let isBlocked = false;
  const onHealth = (health: Health): void => {
    isBlocked = health.state === 'problem' && health.problem.code === 'program_blocked';
    // A child that is being ended still prints and fails checks; none of that is news.
    if (!signal.aborted) supervision.onHealth(health);
  };
  let retryMs = firstRetryMs;
  while (!signal.aborted) {
    const startedAt = performance.now();
    await attempt(route, { ...supervision, onHealth }).catch((error) =>
      onHealth({ state: 'problem', problem: problem('program_unusable', messageOf(error)) }),
    );
    // macOS would show its warning at every try.
    if (isBlocked) return;
    if (performance.now() - startedAt > steadyAfterMs) retryMs = firstRetryMs;
    await pause(retryMs, signal);
    retryMs = Math.min(retryMs * 2, longestRetryMs);
  }
}

async function attempt(route: Route, supervision: Supervision): Promise<void> {
  // Not in the state folder, whose path may be too long for a socket.
  const scratch = await mkdtemp(join(tmpdir(), 'steward-'));
  try {
    const launch = await route(scratch, supervision.signal);
    if (isProblem(launch)) supervision.onHealth({ state: 'problem', problem: launch });
    else if (!supervision.signal.aborted) await run(launch, scratch, supervision);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function run(launch: Launch, scratch: string, supervision: Supervision): Promise<void> {
  const { childrenFolder, signal, onOutput } = supervision;
  const onHealth = (health: Health): void => supervision.onHealth(withoutSecrets(health, launch.secrets));
  let isCurrent = true;
  let lastLine = '';
  const child = await startChild(launch, scratch, (line) => {
    if (!line.trim()) return;
    const { text, health } = launch.read(line);
    lastLine = sanitize(text, launch.secrets);
    onOutput(lastLine);
    if (health && isCurrent) onHealth(health);
  });
  let forget: (() => Promise<void>) | undefined;
  try {
    onHealth({ state: 'connecting' });
    forget = await recordChild(childrenFolder, child.pid, scratch);
    const reason = (await watch(launch, [signal, child.exited], onHealth)) ?? launch.explainExit?.();
    const exit = [child.exited.reason, lastLine].filter(Boolean).join('; ');
    onHealth({ state: 'problem', problem: reason ?? problem('program_exited', exit) });
  } finally {
    isCurrent = false;
    await child.end();
    await forget?.();
  }
}

/** Checks often at first and ever less, until one of `ends` fires or the launch must be replaced. */
async function watch(
  launch: Launch,
  ends: AbortSignal[],
  onHealth: (health: Health) => void,
): Promise<Problem | undefined> {
  const signal = AbortSignal.any(ends);
  let waitMs = firstCheckMs;
  while (await pause(waitMs, signal)) {
    const verdict = await launch.check(signal);
    if (signal.aborted) break;
    if (verdict.state === 'replace') return verdict.problem;
    onHealth(verdict);
    const longestMs = launch.checkEveryMs / (verdict.state === 'connecting' ? 10 : 1);
    waitMs = verdict.state === 'connected' ? longestMs : Math.min(waitMs * 2, longestMs);
  }
  return undefined;
}

function withoutSecrets(health: Health, secrets: string[]): Health {
  if (health.state !== 'problem' || !health.problem.detail) return health;
  return { ...health, problem: { ...health.problem, detail: sanitize(health.problem.detail, secrets) } };
}

/** False if the signal cut it short. */
function pause(ms: number, signal: AbortSignal): Promise<boolean> {
  return sleep(ms, true, { signal }).catch(() => false);
}
