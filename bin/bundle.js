import Module, { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
// Importing these would also load every lazy property that they have.
const { existsSync, readFileSync } = require('node:fs');
const { dirname } = require('node:path');
const { Script } = require('node:vm');

const file = require.resolve('../out/cli/index.cjs');
export const cacheFile = `${file}.cache`;

/**
 * Runs the command from the bytecode that the build saved after a real run, which takes a third off its
 * start. V8 passes over the cache of another version. Node's own cache would hold only top-level code, in
 * a temporary folder that other accounts can write to.
 */
export function runBundle() {
  const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
  const script = new Script(Module.wrap(readFileSync(file, 'utf8')), { filename: file, cachedData });
  // The parts that load later ask for this module by its path.
  const bundle = Object.assign(new Module(file), { filename: file, loaded: true });
  require.cache[file] = bundle;
  script.runInThisContext()(bundle.exports, createRequire(file), bundle, file, dirname(file));
  return script;
}
