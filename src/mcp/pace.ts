import { setImmediate } from 'node:timers/promises';

const sliceMs = 8;
let sliceStart = 0;
let pause: Promise<void> | undefined;

/**
 * Long work awaits this between steps. Every such job shares one time slice, so a waiting call or a
 * click gets its turn after a few milliseconds however many jobs run.
 */
export async function pace(): Promise<void> {
  while (pause || performance.now() - sliceStart > sliceMs) {
    pause ??= setImmediate().then(() => {
      pause = undefined;
      sliceStart = performance.now();
    });
    await pause;
  }
}
