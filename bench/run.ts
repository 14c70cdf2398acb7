import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { atRest } from './suites/desktop-at-rest.ts';
import { underLoad } from './suites/desktop-under-load.ts';
import { discussions } from './suites/discussions.ts';
import { documents } from './suites/documents.ts';
import { http } from './suites/http.ts';
import { againstPeers } from './suites/peers.ts';
import { scale } from './suites/scale.ts';
import { source } from './suites/source.ts';
import { tools } from './suites/tools.ts';

const suites = {
  peers: againstPeers,
  documents,
  scale,
  discussions,
  source,
  tools,
  http,
  'app-at-rest': atRest,
  'app-under-load': underLoad,
};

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
if (!process.env.DISPLAY)
  console.log('There is no display, so the app is left out. Run this under xvfb-run to include it.');
const possible = Object.keys(suites).filter((name) => process.env.DISPLAY || !name.startsWith('app-'));
for (const name of positionals.length > 0 ? positionals : possible) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'steward-bench-')));
  try {
    await suites[name](scratch, Number(values.seed));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
