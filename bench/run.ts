import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { discussions } from './suites/discussions.ts';
import { http } from './suites/http.ts';
import { againstPeers } from './suites/peers.ts';
import { scale } from './suites/scale.ts';
import { source } from './suites/source.ts';
import { tools } from './suites/tools.ts';

const suites = { peers: againstPeers, scale, discussions, source, tools, http };

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !(name in suites));
if (unknown || process.platform !== 'linux') {
  console.error(`Usage, on Linux: npm run bench -- [--seed N] [${Object.keys(suites).join('] [')}]`);
  process.exit(2);
}

console.log(
  `${cpus().length} x ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}, seed ${values.seed}.`,
);
console.log('Times are milliseconds: the median, with the 95th percentile in brackets.');
for (const name of positionals.length > 0 ? positionals : Object.keys(suites)) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'steward-bench-')));
  try {
    await suites[name](scratch, Number(values.seed));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
