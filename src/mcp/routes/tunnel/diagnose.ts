import type { RouteParts } from '../parts.ts';
import { describeProblem, isProblem, type Problem, type ProblemCode } from '../problems.ts';
import { describeState, publishedStatuses, type State } from '../status.ts';
import { checkKey, checkTunnelId } from './credentials.ts';
import { clientSearch, findTunnelClient } from './find-client.ts';
import { tryTunnel } from './run-tunnel.ts';

export interface Finding {
  check: 'id' | 'key' | 'program' | 'connection';
  ok: boolean;
  summary: string;
  code?: ProblemCode;
}

/** Asks the Steward that is running the tunnel, which may hold the only key; without one, tries it out. */
export async function diagnoseTunnel(parts: RouteParts, signal: AbortSignal): Promise<Finding[]> {
  const { stateFolder, values } = parts.settings;
  const running = (await publishedStatuses(stateFolder)).find(({ route }) => route === 'tunnel');
  if (running) return [connection(running)];

  const id = checkTunnelId(values.tunnel_id);
  const key = checkKey(values.tunnel_key);
  const client = await findTunnelClient(clientSearch(parts));
  const findings = [
    finding('id', id),
    finding('key', isProblem(key) ? key : 'set'),
    finding('program', isProblem(client) ? client : `${client.path} ${client.version}`),
  ];
  if (isProblem(id) || isProblem(key) || isProblem(client)) return findings;
  return [...findings, connection(await tryTunnel(parts, { id, key }, signal))];
}

function connection(state: State): Finding {
  if (state.state === 'problem') return finding('connection', state.problem);
  return {
    check: 'connection',
    ok: state.state === 'connected',
    summary: describeState({ ...state, route: 'tunnel' }),
  };
}

function finding(check: Finding['check'], outcome: string | Problem): Finding {
  if (!isProblem(outcome)) return { check, ok: true, summary: outcome };
  return { check, ok: false, summary: describeProblem(outcome), code: outcome.code };
}
