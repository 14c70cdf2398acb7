import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { type Connection, call, overHttp } from '../support/connection.ts';
import { writeCorpus } from '../support/corpus.ts';
import { interleaved, residentMiB, summary, timed } from '../support/measure.ts';
import { listening, stateFor } from '../support/servers.ts';
import { atMost, figure, table, times } from '../support/table.ts';

const clients = 50;
const loadSeconds = 60;
const idleSeconds = 20;

export async function http(scratch: string, seed: number) {
  const corpus = writeCorpus(scratch, 50, 200, seed);
  const host = await listening('serve', stateFor(scratch, corpus.roots, { MCP_REQUIRE_AUTH: 'false' }));
  const row = table('HTTP, load and idleness', ['Measure', 'Result', 'Ratio', 'Target', '']);
  const read = (connection: Connection) => {
    const { project, path } = corpus.anyEntry();
    return call(connection, 'read_file', { project_id: project, path });
  };
  await call(host, 'search', { query: corpus.rareTerm() });

  const anonymous = overHttp(host.port);
  const [checked, unchecked] = await interleaved(
    3000,
    () => read(host),
    () => read(anonymous),
  );
  row(
    'A read with a token, and without',
    `${times(checked)}, ${times(unchecked)}`,
    ...atMost(checked.median / unchecked.median, 1.1),
  );
  await anonymous.close();

  const samples: number[] = [];
  let errors = 0;
  const end = Date.now() + loadSeconds * 1000;
  const load = Array.from({ length: clients }, async () => {
    const connection = overHttp(host.port, host.token);
    for (let turn = 0; Date.now() < end; turn++) {
      const work = () =>
        turn % 4 === 0 ? call(connection, 'search', { query: corpus.rareTerm() }) : read(connection);
      samples.push(await timed(() => work().catch(() => errors++)));
    }
    await connection.close();
  });
  // It rises and falls with each collection, so single readings say little.
  const readings: number[] = [];
  while (Date.now() < end) readings.push(await setTimeout(500).then(() => residentMiB(host.pid)));
  const third = Math.floor(readings.length / 3);
  const memory = [0, 1, 2].map((at) => summary(readings.slice(at * third, (at + 1) * third)).median);
  await Promise.all(load);
  const { median, p99 } = summary(samples);
  row(
    `${clients} clients for ${loadSeconds} s`,
    `${figure(samples.length)} calls, ${errors} errors`,
    '',
    'no error',
    errors ? 'missed' : 'met',
  );
  row('Their median and p99', `${figure(median)}, ${figure(p99)}`, ...atMost(p99 / median, 5));
  row(
    'Median memory in each third, MiB',
    memory.map(figure).join(', '),
    ...atMost(memory[2] / memory[0], 1.05),
  );

  // V8 hands memory back for a while after a load, which is not idleness yet.
  await setTimeout(idleSeconds * 1000);
  const before = usage(host.pid);
  await setTimeout(idleSeconds * 1000);
  const after = usage(host.pid);
  row(
    `Idle for ${idleSeconds} s`,
    `${after.cpuMs - before.cpuMs} ms of CPU, ${after.bytesRead - before.bytesRead} bytes read`,
  );
  await host.close();
}

function usage(pid: number | undefined) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .split(') ')[1]
    .split(' ')
    .slice(11, 13)
    .map(Number);
  return {
    cpuMs: (user + system) * 10,
    bytesRead: Number(/rchar: (\d+)/.exec(readFileSync(`/proc/${pid}/io`, 'utf8'))?.[1]),
  };
}
