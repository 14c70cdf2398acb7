import type { ProblemCode } from '../../mcp/routes/problems.ts';
import type { Service } from '../../mcp/routes/service.ts';
import type { State } from '../../mcp/routes/status.ts';

const staysDownAfterMs = 120_000;

/** The owner is in the middle of setting up, or switched the tunnel off. */
const ownDoing: ProblemCode[] = ['tunnel_id_missing', 'key_missing', 'tunnel_revoked'];

/** Calls `onOutage` once for each time that the connection stays down. Retries do not restart the clock. */
export function watchForOutage(service: Pick<Service, 'changed' | 'status'>, onOutage: () => void): void {
  let timer: NodeJS.Timeout | undefined;
  service.changed.on(() => {
    if (isDown(service.status())) {
      timer ??= setTimeout(onOutage, staysDownAfterMs);
    } else {
      clearTimeout(timer);
      timer = undefined;
    }
  });
}

function isDown(status: State): boolean {
  return status.state === 'problem' ? !ownDoing.includes(status.problem.code) : status.state === 'connecting';
}
