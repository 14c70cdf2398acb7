import type { Command } from 'commander';
import { ownerPasswordFile } from '../mcp/access/owner-password.ts';
import { finding } from '../mcp/check/findings.ts';
import type { Core } from '../mcp/core.ts';
import { StewardError } from '../mcp/errors.ts';
import { describeProblem } from '../mcp/routes/problems.ts';
import type { ServiceStatus } from '../mcp/routes/status.ts';
import { tunnelGrant } from '../mcp/routes/tunnel/grant.ts';
import { projectLines } from './commands/projects.ts';
import { report } from './report.ts';
import { interrupted } from './with-core.ts';

/** At the start these end the command. Other problems, such as a network that is down, may pass. */
const needsSetUp = /^listener_failed$|^program_(blocked|unusable)$|_(missing|malformed|old)$/;

/** Serves until interrupted. The route's later changes of state go to the log, and so to stderr. */
export async function serveHttp(command: Command, core: Core, onStarted?: () => void): Promise<void> {
  const { route, public_url } = core.settings.values;
  if (route === 'domain' && !public_url)
    throw new StewardError('invalid_settings', finding('no_public_url').message);
  const ended = interrupted();
  core.setUp();
  core.watch();
  await core.service.start();
  const status = await Promise.race([settled(core), ended]);
  if (!status) return;
  if (status.state === 'problem' && needsSetUp.test(status.problem.code)) {
    throw new StewardError('unavailable', describeProblem(status.problem));
  }
  onStarted?.();
  report(command, status, [
    ...projectLines(core),
    '',
    `Serving at ${status.localUrl}/mcp`,
    ...nextStep(core, status),
  ]);
  await ended;
}

function settled({ service }: Core): Promise<ServiceStatus> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (service.status().state === 'connecting') return;
      unsubscribe();
      resolve(service.status());
    };
    const unsubscribe = service.changed.on(look);
    look();
  });
}

function nextStep(core: Core, { route, publicUrl }: ServiceStatus): string[] {
  if (route === 'tunnel') {
    return [
      `and for the tunnel, which may use ${tunnelGrant(core.grants())?.scopes.join(', ') ?? 'nothing'}`,
      `Next: once connected, add a custom MCP server at https://chatgpt.com/plugins, with Tunnel ${core.settings.values.tunnel_id}`,
    ];
  }
  const passwordFile = ownerPasswordFile(core.settings.stateFolder);
  const signIn = `Next: give that URL to your client, and sign in with the password in ${passwordFile}`;
  if (publicUrl) return [`and at ${publicUrl}/mcp`, signIn, 'To test the way there: steward doctor'];
  return [signIn, 'or send a token from: steward token create NAME'];
}
