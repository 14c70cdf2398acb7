import fs from 'node:fs';
import { createRequire, syncBuiltinESMExports } from 'node:module';

const Sqlite = createRequire(import.meta.url)('better-sqlite3');
const diskCalls = ['mkdirSync', 'openSync', 'fchmodSync', 'writeFileSync', 'fsyncSync', 'renameSync'];

/**
 * Calls `fault` in place of one step of the next write. A step is a call that changes the disk or the
 * database, counted from the recording of the intent to the release of the lock. Returns the undoing.
 */
export function failAtStep(step: number, fault: (name: string) => void) {
  const undo: (() => void)[] = [];
  let count = -1;
  const wrap = (owner, name: string, isStep: (self, args) => boolean) => {
    const original = owner[name];
    owner[name] = function (...args) {
      if (count === -1 && this?.source?.includes('INTO intents')) count = 0;
      if (count >= 0 && isStep(this, args) && count++ === step) {
        if (name === 'writeFileSync') original(args[0], args[1].subarray(0, args[1].length / 2));
        fault(name);
      }
      if (name === 'close' && count > 0) count = -2;
      return original.apply(this, args);
    };
    undo.push(() => Object.assign(owner, { [name]: original }));
  };
  for (const name of diskCalls) wrap(fs, name, (_, [, flags]) => name !== 'openSync' || flags === 'wx');
  const scratch = new Sqlite(':memory:');
  wrap(Object.getPrototypeOf(scratch.prepare('SELECT 1')), 'run', ({ source }) => source !== 'ROLLBACK');
  scratch.close();
  wrap(Sqlite.prototype, 'close', () => 'KILL_AT_STEP' in process.env);
  syncBuiltinESMExports();
  return () => {
    for (const each of undo) each();
    syncBuiltinESMExports();
  };
}

// With `node --import`, the process dies there.
if (process.env.KILL_AT_STEP)
  failAtStep(Number(process.env.KILL_AT_STEP), () => process.kill(process.pid, 'SIGKILL'));
