// Behaves as OpenAI's tunnel-client 0.0.13 is documented to, for the flags that Steward may use.
import { once } from 'node:events';
import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { args, fail, installedAt, noteLaunch, requireLoopback, script } from './invocation.ts';

const { controlPlane, version = '0.0.13', isQuarantined } = script();
if (isQuarantined) process.kill(process.pid, 'SIGKILL');
if (args[0] === '--version') {
  console.log(`${version}+0000000 (git sha: 0000000)`);
  process.exit(0);
}

const known = [
  ...['control-plane.tunnel-id', 'control-plane.api-key', 'mcp.server-url', 'mcp.extra-headers'],
  ...['health.listen-addr', 'health.unix-socket', 'health.url-file', 'log.format', 'log.level'],
];
const options = Object.fromEntries(known.map((name) => [name, { type: 'string' as const }]));
const { values: flags, positionals } = parseArgs({ args, options, allowPositionals: true });
const misconfigured = (why: string) => fail(`configure tunnel-client: ${why}`);
const resolve = (value = '') => (value.startsWith('env:') ? process.env[value.slice(4)] : undefined);

const id = flags['control-plane.tunnel-id'] ?? '';
const key = resolve(flags['control-plane.api-key']);
const target = requireLoopback(flags['mcp.server-url'] ?? misconfigured('main channel is required'));
const [headerName, headerValue] = (flags['mcp.extra-headers'] ?? '').split(': ');
const staticHeaders = { [headerName.toLowerCase()]: resolve(headerValue) ?? headerValue };
if (positionals.join() !== 'run' || flags['log.format'] !== 'json') fail('unknown command');
if (!/^tunnel_[a-z0-9]{32}$/.test(id)) misconfigured('invalid tunnel ID');
if (!key) misconfigured('control plane API key is required');
if (process.env.MCP_COMMAND) misconfigured('duplicate channel');
const tunnelUrl = `${requireLoopback(process.env.CONTROL_PLANE_BASE_URL ?? controlPlane)}/v1/tunnels/${id}`;
const credentials = { authorization: `Bearer ${key}`, 'user-agent': `oai-tunnel-client/${version}` };

const log = (level: string, msg: string, fields = {}) =>
  console.log(JSON.stringify({ time: new Date().toISOString(), level, msg, ...fields }));
let lastPoll = 0;

async function serveHealth() {
  const server = createServer(({ url }, response) => {
    const gauge = 'commands_poll_last_successful_timestamp_seconds';
    const metrics = `# TYPE ${gauge} gauge\n${gauge}{otel_scope_name="control plane"} ${lastPoll.toExponential()}\n`;
    const body = { '/healthz': 'live', '/readyz': 'ready', '/metrics': metrics }[url];
    response.writeHead(body ? 200 : 404).end(body);
  });
  const socket = flags['health.unix-socket'];
  await once(server.listen(socket ? { path: socket } : { host: '127.0.0.1', port: 0 }), 'listening');
  const url = socket
    ? `http+unix://${Buffer.from(socket).toString('base64url')}`
    : `http://127.0.0.1:${server.address().port}`;
  const file = flags['health.url-file'];
  writeFileSync(`${file}.next`, url, { mode: 0o600 });
  renameSync(`${file}.next`, file);
  process.on('SIGTERM', () => {
    rmSync(file, { force: true });
    process.exit(0);
  });
}

function callTarget(message: object, supplied: Record<string, string[]> = {}) {
  const accept = 'application/json, text/event-stream';
  const headers = new Headers({ accept, 'content-type': 'application/json', ...staticHeaders });
  for (const [name, values] of Object.entries(supplied)) headers.set(name, values.join(', '));
  return fetch(target, { method: 'POST', headers, body: JSON.stringify(message) });
}

/** The status of each start-up probe. */
async function probeTarget() {
  const clientInfo = { name: 'tunnel-client', version };
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo };
  const metadata = new URL('/.well-known/oauth-protected-resource', target);
  const probes = {
    initialize: callTarget({ jsonrpc: '2.0', id: 1, method: 'initialize', params }),
    emptyPost: fetch(target, { method: 'POST', headers: staticHeaders }),
    get: fetch(target, { headers: staticHeaders }),
    metadata: fetch(metadata),
    pathMetadata: fetch(`${metadata}/mcp`),
  };
  const statuses = Object.entries(probes).map(async ([name, probe]) => [
    name,
    await probe.then(
      ({ status }) => status,
      () => 0,
    ),
  ]);
  return Object.fromEntries(await Promise.all(statuses));
}

async function dispatch({ request_id, shard_token, channel, headers, jsonrpc }) {
  const answer = await callTarget(jsonrpc, headers).catch(() => undefined);
  const failure = { jsonrpc: '2.0', id: jsonrpc.id, error: { code: -32603, message: 'upstream error' } };
  const reply = {
    request_id,
    channel,
    resp_type: 'id' in jsonrpc ? 'jsonrpc_response' : 'notify_ack',
    resp_code: answer?.status ?? 502,
    resp_headers: { 'Content-Type': [answer?.headers.get('content-type')] },
    resp_json: answer ? await answer.json().catch(() => undefined) : failure,
  };
  const replyHeaders = { ...credentials, 'x-tunnel-shard-token': shard_token };
  await fetch(`${tunnelUrl}/response`, {
    method: 'POST',
    headers: replyHeaders,
    body: JSON.stringify(reply),
  });
  log('INFO', 'dispatcher forwarded command to MCP server');
}

/** Returns the fields of the failure, if there is one. */
async function poll() {
  const response = await fetch(`${tunnelUrl}/poll?limit=20&timeout_ms=30000`, { headers: credentials });
  const { status } = response;
  const { commands = [], error } = status === 204 ? {} : await response.json();
  for (const command of commands) dispatch(command).catch(() => log('ERROR', 'failed to post response'));
  if (response.ok) return undefined;
  const summary = `controlplane client: unexpected status ${status}: ${error.message}`;
  return { error: summary, status_code: status, error_code: error.code, error_message: error.message };
}

const isFull = !basename(installedAt).includes('runtime');
const startedCodex = isFull && existsSync(process.env.TUNNEL_CLIENT_CODEX_APP_SERVER_CWD ?? '.');
await serveHealth();
await noteLaunch({ startedCodex, probes: await probeTarget() });
if (isFull) log('INFO', '🟢 tunnel-client started');

for (let isFailing = false; ; ) {
  const failure = await poll().catch(({ cause }) => ({
    error: `Get "${tunnelUrl}/poll": ${cause?.message}`,
  }));
  if (failure) {
    log('WARN', 'poll failed; backing off', { component: 'controlplane', retry_in_ms: 200, ...failure });
    await sleep(200);
  } else {
    if (isFailing) log('INFO', 'poller recovered; polling operational');
    lastPoll = Math.floor(Date.now() / 1000);
  }
  isFailing = Boolean(failure);
}
