import { rmSync } from 'node:fs';
import { type Connection, call, overStdio } from './connection.ts';
import { summary, timed } from './measure.ts';
import { stateFor, stewardStdio } from './servers.ts';

export async function untilIndexed(server: Connection): Promise<void> {
  while ((await call(server, 'search', { query: 'anything' })).truncated);
}

/** The median time from a new server's first search, with no index, to its complete answer. */
export async function firstIndexing(scratch: string, roots: string[], runs: number): Promise<number> {
  const samples: number[] = [];
  while (samples.length < runs) {
    const env = stateFor(scratch, roots);
    const server = await overStdio(stewardStdio(env));
    samples.push(await timed(() => untilIndexed(server)));
    await server.close();
    rmSync(env.OPPEN_STATE_DIR, { recursive: true });
  }
  return summary(samples).median;
}
