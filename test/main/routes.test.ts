import { expect, onTestFinished, test, vi } from 'vitest';
import { watchForOutage } from '../../src/main/routes/outage.ts';
import { proxyUrlOf } from '../../src/main/routes/proxy-rule.ts';
import { Emitter } from '../../src/mcp/emitter.ts';
import { problem } from '../../src/mcp/routes/problems.ts';

test.each([
  ['DIRECT', undefined],
  ['PROXY proxy.example:3128; DIRECT', 'http://proxy.example:3128'],
  ['SOCKS5 [::1]:7890;PROXY other:1', 'socks5://[::1]:7890'],
  ['HTTPS proxy.example:443', 'https://proxy.example:443'],
])('the system proxy %s becomes %s', (rule, url) => {
  expect(proxyUrlOf(rule)).toBe(url);
});

test.each([
  ['a short outage', ['network', 'connected', 'network', 'stopped'], 0],
  [
    'a long one, through its retries',
    ['network', 'connecting', 'program_exited', 'connecting', 'network'],
    1,
  ],
  ['two long ones', ['network', 'network', 'connected', 'key_rejected', 'key_rejected'], 2],
  [
    'an unfinished set-up or a revoked grant',
    ['key_missing', 'key_missing', 'tunnel_revoked', 'tunnel_revoked'],
    0,
  ],
])('with each state lasting 70 s, %s (%j) notifies %i times', (_name, states, times) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const service = { changed: new Emitter(), status: vi.fn() };
  const onOutage = vi.fn();
  watchForOutage(service, onOutage);

  for (const state of states) {
    const isPlain = ['connected', 'connecting', 'stopped'].includes(state);
    service.status.mockReturnValue(isPlain ? { state } : { state: 'problem', problem: problem(state) });
    service.changed.emit();
    vi.advanceTimersByTime(70_000);
  }

  expect(onOutage).toHaveBeenCalledTimes(times);
});
