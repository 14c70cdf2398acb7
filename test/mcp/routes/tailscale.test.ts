import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { supervise } from '../../../src/mcp/routes/supervisor/supervise.ts';
import { tailscaleRoute } from '../../../src/mcp/routes/tailscale/tailscale-route.ts';
import { installTailscale, type TailscaleScript, tailnetHost } from '../../support/stand-ins/install.ts';
import { tempFolder } from '../../support/temp.ts';

const patiently = { timeout: 45_000 };
const target = 'http://127.0.0.1:1';
const othersOn = (port: number) => ({
  TCP: { [port]: { HTTPS: true } },
  Web: { [`${tailnetHost}:${port}`]: { Handlers: { '/': { Proxy: 'http://127.0.0.1:2' } } } },
});

function share(script: TailscaleScript, mode: 'serve' | 'funnel' = 'serve') {
  const folder = tempFolder();
  const tailscale = installTailscale(folder, script);
  const seen = { health: undefined };
  const urlFile = join(folder, 'url');
  const route = tailscaleRoute({
    mode,
    target,
    env: { PATH: folder },
    urlFile,
  });
  const stop = new AbortController();
  const ended = supervise(route, {
    childrenFolder: join(folder, 'children'),
    signal: stop.signal,
    onHealth: (health) => Object.assign(seen, { health }),
    onOutput: () => {},
  });
  onTestFinished(() => {
    stop.abort();
    return ended;
  });
  const reaches = (health: object) => expect.poll(() => seen.health, patiently).toMatchObject(health);
  return { tailscale, url: () => readFileSync(urlFile, 'utf8'), reaches };
}

test.each([
  ['in the background', othersOn(443)],
  ['in the foreground', { Foreground: { other: othersOn(443) } }],
  ['that only allows Funnel', { AllowFunnel: { [`${tailnetHost}:443`]: true } }],
])("someone else's mapping %s is left alone", async (_kind, shared) => {
  const { tailscale, url, reaches } = share({ shared });
  await reaches({ state: 'connected' });

  expect(url()).toBe(`https://${tailnetHost}:8443`);
  expect(tailscale.launches().map(({ args }) => args)).toEqual([['serve', '--yes', '--https=8443', target]]);
});

test('the URL stays the same after a crash, even though a better port came free', async () => {
  const { tailscale, url, reaches } = share({ shared: othersOn(443) });
  await reaches({ state: 'connected' });

  tailscale.rescript({ shared: undefined });
  await tailscale.endAll();

  await expect.poll(tailscale.launches, patiently).toHaveLength(2);
  await reaches({ state: 'connected' });
  expect(url()).toBe(`https://${tailnetHost}:8443`);
});

test.each([
  [{ version: '1.50.1' }, 'tailscale_old'],
  [{ backend: 'absent' }, 'tailscale_stopped'],
  [{ backend: 'Stopped' }, 'tailscale_stopped'],
  [{ backend: 'NeedsLogin' }, 'tailscale_signed_out'],
  [{ isOffline: true }, 'tailscale_offline'],
  [{ refusal: 'not-operator' }, 'tailscale_denied'],
  [{ refusal: 'not-enabled' }, 'tailscale_not_enabled'],
  [{ shared: { TCP: { 443: {}, 8443: {}, 10000: {} } } }, 'tailscale_ports_taken'],
])('%j is reported as %s', async (script, code) => {
  await share(script).reaches({ state: 'problem', problem: { code } });
});

test("Funnel shows Tailscale's approval page, and connects once it is approved", async () => {
  const { tailscale, reaches } = share({ refusal: 'awaits-approval' }, 'funnel');
  const link = 'https://login.tailscale.com/f/funnel?node=n0000';
  await reaches({ state: 'problem', problem: { code: 'tailscale_not_enabled', link } });

  tailscale.rescript({ refusal: undefined });

  await reaches({ state: 'connected' });
  expect(tailscale.launches()).toHaveLength(1);
});
