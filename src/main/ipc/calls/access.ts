import * as z from 'zod';
import { admitsAnyLocal } from '../../../mcp/access/caller.ts';
import { ownerPassword } from '../../../mcp/access/owner-password.ts';
import { enabledScopes, scopes, withPrerequisites } from '../../../mcp/access/scopes.ts';
import type { Core } from '../../../mcp/core.ts';
import { publicOrigin } from '../../../mcp/settings/values.ts';
import { noteCheck } from '../../proven-url.ts';
import { defineCall } from '../call.ts';
import { projectId } from '../inputs.ts';

const someScopes = z.array(z.enum(scopes)).min(1);

function currentIssuer({ service }: Core): string {
  const { publicUrl, localUrl } = service.status();
  return publicUrl ?? localUrl;
}

export const accessCalls = {
  'access:overview': defineCall(z.void(), (_, { core }) => {
    const { values } = core.settings;
    const { registrations, byId } = core.projects.current();
    const enabled = enabledScopes(values, registrations);
    const issuer = currentIssuer(core);
    return {
      grants: core
        .grants()
        .list()
        .map((grant) => ({
          ...grant,
          /** Leaves out those that are no longer registered. */
          projectNames: grant.projectIds?.flatMap((id) => byId.get(id)?.name ?? []) ?? null,
          isStranded: grant.issuer !== null && grant.issuer !== issuer,
        })),
      scopes: scopes.map((scope) => ({
        scope,
        needs: withPrerequisites(scope),
        isOn: enabled.includes(scope),
      })),
      hasFixedToken: Boolean(values.auth_token),
      admitsAnyLocal: admitsAnyLocal(values),
    };
  }),

  'access:password': defineCall(z.void(), (_, { core }) => ownerPassword(core.settings.stateFolder)),
  'access:rotate-password': defineCall(z.void(), (_, { core }) => core.rotatePassword()),
  'access:revoke': defineCall(z.string(), (id, { core }) => core.grants().revoke(id)),
  'access:revoke-all': defineCall(z.void(), (_, { core }) => core.grants().revokeAll()),
  'access:set-scopes': defineCall(
    z.object({ id: z.string(), scopes: someScopes }),
    ({ id, scopes }, { core }) => core.grants().setScopes(id, scopes),
  ),

  'access:create-token': defineCall(
    z.object({
      name: z.string(),
      scopes: someScopes,
      projectIds: z.array(projectId).min(1).nullable(),
      remote: z.boolean(),
    }),
    (wanted, { core }) => {
      const { token } = core.grants().createAccessToken(wanted);
      return { token, url: `${wanted.remote ? currentIssuer(core) : core.service.status().localUrl}/mcp` };
    },
  ),

  'domain:addresses': defineCall(z.void(), (_, { core }) => {
    const { localUrl, publicUrl } = core.service.status();
    return { localUrl, publicUrl };
  }),

  /** The origin that a typed public URL stands for, or null if it is none. */
  'domain:read-url': defineCall(z.string(), (typed) => publicOrigin.safeParse(typed).data ?? null),

  'check:run': defineCall(z.void(), async (_, { core }) => {
    const report = await core.checkConnection();
    noteCheck(report);
    return report;
  }),
};
