import { app } from 'electron';
import * as z from 'zod';
import { enabledScopes } from '../../../mcp/access/scopes.ts';
import type { Core } from '../../../mcp/core.ts';
import { isProblem } from '../../../mcp/projects/problem.ts';
import { clientIds, configurationFor } from '../../clients/configurations.ts';
import { sharingVariables, stdioCommand } from '../../clients/stdio-command.ts';
import { isProven } from '../../proven-url.ts';
import { setRunning } from '../../running.ts';
import { defineCall } from '../call.ts';

/** Activity does not say by which address a request came. A sign-in, which works at one only, does. */
function lastChatGptCallAt({ service, activity, grants }: Core): number | null {
  const { route, publicUrl } = service.status();
  if (route === 'tunnel') return activity.lastCallAt(['tunnel']);
  const isInUse = grants()
    .list()
    .some(({ kind, issuer, lastUsedAt }) => kind === 'oauth' && issuer === publicUrl && lastUsedAt !== null);
  return isInUse ? activity.lastCallAt(['remote']) : null;
}

export const connectCalls = {
  'connect:set-running': defineCall(z.boolean(), (running, { core }) => setRunning(core, running)),

  /** What has really happened of each first-run step. */
  'connect:evidence': defineCall(z.void(), (_, { core, connection }) => {
    const { values, sources } = core.settings.snapshot();
    const { state, route, address } = connection();
    const lastRemoteCallAt = address.isForChatGpt ? lastChatGptCallAt(core) : null;
    // Only a request that came through the owner's proxy shows that it works.
    const isWorking =
      state === 'connected' ||
      (state === 'running' && (lastRemoteCallAt !== null || isProven(address.value)));
    return {
      project: core.projects.current().registrations.find((each) => !isProblem(each.check()))?.name ?? null,
      otherProjects: core.projects.current().registrations.length - 1,
      chosenMode: sources.discussion_mode ? values.discussion_mode : null,
      workingRoute: isWorking && address.isForChatGpt ? route : null,
      lastRemoteCallAt,
    };
  }),

  'connect:stdio-configuration': defineCall(z.enum(clientIds), (client, { core }) => {
    const command = stdioCommand({
      executable: process.execPath,
      appPath: app.getAppPath(),
      appImage: app.isPackaged ? process.env.APPIMAGE : undefined,
      variables: sharingVariables(core.settings.snapshot()),
    });
    return configurationFor(client, command, process.platform);
  }),

  'connect:admit': defineCall(
    z.object({ id: z.enum(clientIds), name: z.string() }),
    ({ id, name }, { core }) => {
      const scopes = enabledScopes(core.settings.values, core.projects.current().registrations);
      const { token } = core.grants().createAccessToken({ name, scopes, projectIds: null, remote: false });
      const url = `${core.service.status().localUrl}/mcp`;
      const server = { url, headers: { Authorization: `Bearer ${token}` } };
      return { url, token, configuration: configurationFor(id, server, process.platform) };
    },
  ),
};
