import { readFileSync } from 'node:fs';

export interface Times {
  median: number;
  p95: number;
  p99: number;
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function summary(samples: number[]): Times {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
  return { median: at(0.5), p95: at(0.95), p99: at(0.99) };
}

/** Takes turns, starting with another contender each round, after a tenth as many rounds to warm up. */
export async function interleaved(rounds: number, ...contenders: (() => unknown)[]): Promise<Times[]> {
  const samples = contenders.map((): number[] => []);
  for (let round = -Math.ceil(rounds / 10); round < rounds; round++) {
    for (let turn = 0; turn < contenders.length; turn++) {
      const at = (turn + Math.abs(round)) % contenders.length;
      const time = await timed(contenders[at]);
      if (round >= 0) samples[at].push(time);
    }
  }
  return samples.map(summary);
}

export function residentMiB(pid: number | undefined): number {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

/** A time that is right only if the answer is, so every suite checks what it gets. */
export function mustBe(isRight: boolean, what: string): void {
  if (!isRight) throw new Error(`Wrong answer: ${what}`);
}
