// The desktop app at rest and under load. Needs Linux, a display and `npm run build`.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { atRest } from './suites/desktop-at-rest.ts';
import { underLoad } from './suites/desktop-under-load.ts';

const suites = { rest: atRest, load: underLoad };
const named = process.argv.slice(2);

for (const name of named.length > 0 ? named : Object.keys(suites)) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'steward-bench-')));
  try {
    await suites[name](scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
