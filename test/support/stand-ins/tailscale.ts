// Behaves as the tailscale command does for `version`, `status`, and `serve` or `funnel` in the
// foreground. The tailnet is a plain HTTP proxy on loopback, whose port is noted with the launch.
import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startMark } from '../../../src/mcp/processes/start-mark.ts';
import { tailnetHost } from './install.ts';
import { args, fail, installedAt, noteLaunch, requireLoopback, script } from './invocation.ts';

const { version = '1.90.1', backend = 'Running', isOffline, refusal, shared } = script();
const sessionsFile = `${installedAt}.sessions`;

async function serveConfig() {
  const lines = existsSync(sessionsFile) ? readFileSync(sessionsFile, 'utf8').split('\n').slice(0, -1) : [];
  const Foreground = { ...shared?.Foreground };
  for (const { pid, mappings } of lines.map((line) => JSON.parse(line))) {
    if (await startMark(pid)) Foreground[pid] = mappings;
  }
  return Object.keys(Foreground).length > 0 ? { ...shared, Foreground } : (shared ?? null);
}

async function awaitApproval(mode: string) {
  if (refusal === 'not-operator') fail('sending serve config: Access denied: serve config denied');
  if (!refusal) return;
  console.log(`\n${mode} is not enabled on your tailnet.\nTo enable, visit:\n`);
  console.log(`         https://login.tailscale.com/f/${mode}?node=n0000\n`);
  if (refusal === 'not-enabled') process.exit(0);
  while (script().refusal) await sleep(50);
}

async function share() {
  const options = { yes: { type: 'boolean' }, https: { type: 'string', default: '443' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [mode, target, ...rest] = positionals;
  if (rest.length > 0 || !URL.canParse(target)) fail(`the stand-in refuses: ${args.join(' ')}`);
  requireLoopback(target);

  const proxy = createServer((incoming, outgoing) => {
    const forwarded = { 'x-forwarded-host': incoming.headers.host, 'x-forwarded-proto': 'https' };
    const headers = { ...incoming.headers, ...forwarded, 'x-forwarded-for': '100.64.0.2' };
    const upstream = request(target + incoming.url, { method: incoming.method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(upstream.on('error', () => outgoing.writeHead(502).end()));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  await noteLaunch({ proxyPort: proxy.address().port });
  await awaitApproval(mode);

  const config = (await serveConfig()) ?? {};
  const isTaken = [config, ...Object.values(config.Foreground ?? {})].some(({ TCP }) => TCP?.[values.https]);
  if (isTaken) fail(`listener already exists for port ${values.https}`);
  const address = `${tailnetHost}:${values.https}`;
  const mappings = {
    TCP: { [values.https]: { HTTPS: true } },
    Web: { [address]: { Handlers: { '/': { Proxy: target } } } },
    ...(mode === 'funnel' && { AllowFunnel: { [address]: true } }),
  };
  appendFileSync(sessionsFile, `${JSON.stringify({ pid: process.pid, mappings })}\n`);
  console.log(
    `Available ${mode === 'funnel' ? 'on the internet' : 'within your tailnet'}:\n\nhttps://${address}/`,
  );
}

const command = args.join(' ');
if (command === 'version') console.log(`${version}\n  go version: go1.25.0`);
else if (backend === 'absent') fail("failed to connect to local tailscaled; it doesn't appear to be running");
else if (command === 'status --json --peers=false') {
  console.log(
    JSON.stringify({ BackendState: backend, Self: { DNSName: `${tailnetHost}.`, Online: !isOffline } }),
  );
} else if (command === 'serve status --json') console.log(JSON.stringify(await serveConfig()));
else if (['serve', 'funnel'].includes(args[0])) await share();
else fail(`the stand-in refuses: ${command}`);
