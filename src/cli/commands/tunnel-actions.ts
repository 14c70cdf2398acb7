import type { Command } from 'commander';
import type { Scope } from '../../mcp/access/scopes.ts';
import type { Core } from '../../mcp/core.ts';
import { StewardError } from '../../mcp/errors.ts';
import { describeProblem, isProblem } from '../../mcp/routes/problems.ts';
import { tunnelArguments } from '../../mcp/routes/tunnel/command.ts';
import { checkTunnelId } from '../../mcp/routes/tunnel/credentials.ts';
import { diagnoseTunnel } from '../../mcp/routes/tunnel/diagnose.ts';
import { clientSearch, findTunnelClient } from '../../mcp/routes/tunnel/find-client.ts';
import { tunnelGrant } from '../../mcp/routes/tunnel/grant.ts';
import { secretHeader } from '../../mcp/transports/tunnel-listener.ts';
import { report } from '../report.ts';
import { serveHttp } from '../serve-http.ts';
import { interrupted } from '../with-core.ts';

export async function init(command: Command, core: Core, isDryRun = false): Promise<void> {
  const { tunnel_id, tunnel_client } = core.settings.values;
  const id = checkTunnelId(tunnel_id);
  if (isProblem(id)) throw new StewardError('invalid_input', describeProblem(id));
  const client = await findTunnelClient(clientSearch(core.routeParts));
  if (isProblem(client)) throw new StewardError('unavailable', describeProblem(client));

  if (isDryRun) {
    const target = { url: 'http://127.0.0.1:PORT/mcp', header: secretHeader };
    const words = [client.path, ...tunnelArguments(id, target, 'PRIVATE_FOLDER')];
    const quoted = words.map((word) =>
      /^[\w./:=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`,
    );
    return report(command, { command: words }, [quoted.join(' ')]);
  }
  core.setUp();
  // A program that was found is searched for again, so that an upgrade may move it.
  await core.settings.update({ tunnel_id: id, tunnel_client });
  report(command, { tunnel_id: id, client }, [
    `Saved ${id}, to be run by ${client.path} ${client.version}.`,
    `Next: set CONTROL_PLANE_API_KEY in the environment or in ${core.settings.envFile}, then: steward tunnel run`,
  ]);
}

export async function doctor(command: Command, core: Core): Promise<void> {
  // Ctrl+C does not reach the child, which would go on taking ChatGPT's requests.
  const stop = new AbortController();
  void interrupted().then(() => stop.abort());
  const findings = await diagnoseTunnel(core.routeParts, stop.signal);
  const ok = findings.every((finding) => finding.ok);
  const lines = findings.map(({ check, ok, summary }) => `${ok ? 'ok  ' : 'FAIL'} ${check}: ${summary}`);
  report(command, { ok, checks: findings }, lines);
  if (!ok) process.exitCode = 1;
}

/** A run that fails to start widens nothing: the grant may be that of a tunnel which the app is running. */
export function run(command: Command, core: Core, added: Scope[]): Promise<void> {
  return serveHttp(command, core, () => {
    const grant = tunnelGrant(core.grants());
    if (grant && added.length > 0) core.grants().setScopes(grant.id, [...grant.scopes, ...added]);
  });
}
