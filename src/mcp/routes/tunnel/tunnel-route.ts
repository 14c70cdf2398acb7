import type { RouteHost } from '../parts.ts';
import { isProblem } from '../problems.ts';
import type { Route } from '../supervisor/route.ts';
import { healthUrlFile, type TunnelTarget, tunnelArguments, tunnelEnvironment } from './command.ts';
import { type ClientSearch, findTunnelClient } from './find-client.ts';
import { readLogLine } from './log-line.ts';
import { fetchLastPoll } from './metrics.ts';
import { PollEvidence } from './poll-evidence.ts';

interface TunnelOptions {
  id: string;
  key: string;
  search: ClientSearch;
  target: TunnelTarget;
  systemProxy: RouteHost['systemProxy'];
}

export function tunnelRoute({ id, key, search, target, systemProxy }: TunnelOptions): Route {
  return async (scratch, signal) => {
    const client = await findTunnelClient(search, signal);
    if (isProblem(client)) return client;
    const program = client.path;
    const { secret } = target;
    const proxy = await systemProxy?.();
    const evidence = new PollEvidence();
    return {
      program,
      args: tunnelArguments(id, target, scratch),
      env: tunnelEnvironment(search.env, { program, key, secret, systemProxy: proxy }),
      secrets: [key, secret],
      checkEveryMs: 10_000,
      read(line) {
        const { text, poll } = readLogLine(line);
        return { text, health: poll && evidence.logged(poll) };
      },
      async check(until) {
        const verdict = evidence.measured(
          await fetchLastPoll(healthUrlFile(scratch), until).catch(() => undefined),
        );
        // A child cannot be told of a proxy that was switched on or off after it started.
        const hasOldProxy = verdict.state === 'problem' && proxy !== (await systemProxy?.());
        return hasOldProxy ? { ...verdict, state: 'replace' } : verdict;
      },
    };
  };
}
