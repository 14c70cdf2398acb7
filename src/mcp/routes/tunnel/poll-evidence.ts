import { type Problem, problem } from '../problems.ts';
import type { Health, Verdict } from '../supervisor/route.ts';

/** A poll ends within 35 s, and the pause after a failed one is at most 60 s. */
const freshForMs = 45_000;
const silentForMs = 120_000;
const unansweredForMs = 20_000;

/** Decides the tunnel's state from its polls alone: the program's own "ready" holds with a bad key too. */
export class PollEvidence {
  readonly #startedAt = Date.now();
  #answeredAt = Date.now();
  #succeededAt = 0;
  #failure: { problem: Problem; at: number } | undefined;

  logged(poll: Problem | 'recovered'): Health {
    if (poll === 'recovered') this.#succeededAt = Date.now();
    this.#failure = poll === 'recovered' ? undefined : { problem: poll, at: Date.now() };
    return this.#health();
  }

  /** `lastPoll` is undefined when the program did not answer. */
  measured(lastPoll: number | undefined): Verdict {
    const now = Date.now();
    if (lastPoll !== undefined) this.#answeredAt = now;
    // After the clock is set back, an old success would pass for newer than every failure.
    this.#succeededAt = Math.max(0, ...[this.#succeededAt, lastPoll ?? 0].filter((at) => at <= now));
    if (this.#failure && this.#succeededAt > this.#failure.at) this.#failure = undefined;
    // The wall clock runs on during sleep, so this also replaces a child whose connection slept.
    const lastSign = Math.max(this.#startedAt, this.#succeededAt, this.#failure?.at ?? 0);
    if (now - lastSign > silentForMs || now - this.#answeredAt > unansweredForMs) {
      return { state: 'replace', problem: problem('program_hung') };
    }
    const health = this.#health();
    return lastPoll === undefined && health.state === 'connected' ? { state: 'connecting' } : health;
  }

  #health(): Health {
    if (this.#failure) return { state: 'problem', problem: this.#failure.problem };
    return { state: Date.now() - this.#succeededAt < freshForMs ? 'connected' : 'connecting' };
  }
}
