import { writeFileSync } from 'node:fs';
import { cacheFile, runBundle } from '../bin/bundle.js';

// Runs `steward` with this process's arguments and input, then saves all that V8 compiled for it.
const script = runBundle();
process.on('exit', () => writeFileSync(cacheFile, script.createCachedData()));
