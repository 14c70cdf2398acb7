import * as z from 'zod';
import { isProblem, type Problem } from '../../../mcp/routes/problems.ts';
import { checkKey, checkTunnelId } from '../../../mcp/routes/tunnel/credentials.ts';
import { clientSearch, findTunnelClient } from '../../../mcp/routes/tunnel/find-client.ts';
import { tunnelGrant } from '../../../mcp/routes/tunnel/grant.ts';
import { forgetKey, keyPlace, saveKey } from '../../routes/key-store.ts';
import { lockOf } from '../../setting-lock.ts';
import { pickPaths } from '../../window/dialogs.ts';
import { defineCall } from '../call.ts';

/** macOS warns at each run of a blocked program, and closing its warning makes the window ask again. */
let blocked: { situation: string; problem: Problem } | null = null;

const pasted = z.string().trim().max(1000);

/** The key goes in and never comes back. Those that set something answer with what is wrong with it, or null. */
export const routeCalls = {
  'route:log': defineCall(z.void(), (_, { core }) => core.service.output()),

  'connect:tunnel': defineCall(z.void(), (_, { core }) => {
    const { values, sources } = core.settings.snapshot();
    const id = checkTunnelId(values.tunnel_id);
    return {
      // A malformed ID may be a key in the wrong place.
      id: isProblem(id) ? '' : id,
      keyPlace: keyPlace(core.settings.stateFolder),
      isClientChosen: values.tunnel_client !== undefined,
      lastRequestAt: tunnelGrant(core.grants())?.lastUsedAt ?? null,
      locks: {
        id: lockOf(sources.tunnel_id),
        key: lockOf(sources.tunnel_key),
        client: lockOf(sources.tunnel_client),
      },
    };
  }),

  'tunnel:set-id': defineCall(pasted, async (text, { core }): Promise<Problem | null> => {
    const id = checkTunnelId(text);
    if (isProblem(id)) return id;
    await core.settings.update({ tunnel_id: id });
    return null;
  }),

  'tunnel:set-key': defineCall(pasted, async (text, { core }): Promise<Problem | null> => {
    const key = checkKey(text);
    if (isProblem(key)) return key;
    await saveKey(core.settings.stateFolder, key);
    await core.service.reconnect();
    return null;
  }),
  'tunnel:forget-key': defineCall(z.void(), (_, { core }) => {
    forgetKey(core.settings.stateFolder);
    return core.service.reconnect();
  }),

  'tunnel:client': defineCall(z.void(), async (_, { core }) => {
    const search = clientSearch(core.routeParts);
    const situation = `${core.service.status().state} ${search.chosen}`;
    if (blocked?.situation === situation) return blocked.problem;
    const client = await findTunnelClient(search);
    blocked = isProblem(client) && client.code === 'program_blocked' ? { situation, problem: client } : null;
    return client;
  }),
  // The path comes from the system's picker, so the window cannot name a program to run.
  'tunnel:pick-client': defineCall(z.void(), async (_, { core, window }): Promise<Problem | null> => {
    const [chosen] = await pickPaths(window, { properties: ['openFile', 'noResolveAliases'] });
    if (!chosen) return null;
    const client = await findTunnelClient({ ...clientSearch(core.routeParts), chosen });
    if (isProblem(client)) return client;
    await core.settings.update({ tunnel_client: chosen });
    return null;
  }),
  'tunnel:unpick-client': defineCall(z.void(), (_, { core }) =>
    core.settings.update({ tunnel_client: null }),
  ),
};
