import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { problem } from '../../../src/mcp/routes/problems.ts';
import { PollEvidence } from '../../../src/mcp/routes/tunnel/poll-evidence.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const seconds = (count: number) => vi.advanceTimersByTime(count * 1000);
const hung = { state: 'replace', problem: { code: 'program_hung' } };

test('a program that answers but has not polled is only connecting', () => {
  expect(new PollEvidence().measured(0)).toEqual({ state: 'connecting' });
});

test('a success stops counting as it ages, and long silence replaces the program', () => {
  const evidence = new PollEvidence();
  const success = Date.now();
  seconds(35);
  expect(evidence.measured(success)).toEqual({ state: 'connected' });
  seconds(15);
  expect(evidence.measured(success)).toEqual({ state: 'connecting' });
  seconds(75);
  expect(evidence.measured(success)).toMatchObject(hung);
});

test('a failure outweighs an earlier success, however recent, until a later one', () => {
  const evidence = new PollEvidence();
  const success = Date.now();
  evidence.logged(problem('network'));
  expect(evidence.measured(success).state).toBe('problem');
  seconds(1);
  expect(evidence.measured(Date.now())).toEqual({ state: 'connected' });
});

test('a program that keeps reporting failures is left to keep trying', () => {
  const evidence = new PollEvidence();
  for (let minute = 0; minute < 10; minute++) {
    evidence.logged(problem('key_rejected'));
    seconds(60);
    expect(evidence.measured(0)).toMatchObject({ state: 'problem', problem: { code: 'key_rejected' } });
  }
});

test('a program that stops answering is not connected, and is soon replaced', () => {
  const evidence = new PollEvidence();
  evidence.measured(Date.now());
  seconds(15);
  expect(evidence.measured(undefined)).toEqual({ state: 'connecting' });
  seconds(6);
  expect(evidence.measured(undefined)).toMatchObject(hung);
});

test('a success from before the clock was set back outweighs no failure', () => {
  const evidence = new PollEvidence();
  const success = Date.now();
  evidence.measured(success);
  vi.setSystemTime(success - 3_600_000);
  evidence.logged(problem('network'));
  expect(evidence.measured(success)).toMatchObject({ state: 'problem', problem: { code: 'network' } });
});
