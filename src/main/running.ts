import type { Core } from '../mcp/core.ts';

/** Start and Stop. The service obeys even if the choice cannot be remembered. */
export async function setRunning({ service, settings }: Core, running: boolean): Promise<void> {
  await Promise.all([running ? service.start() : service.stop(), settings.update({ stopped: !running })]);
}
