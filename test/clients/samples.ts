import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { home, open } from '../support/steward.ts';

/** A core that shares copies of these sample projects. */
export function openSamples(names: string[]) {
  const samples = process.env.STEWARD_SAMPLES;
  if (!samples) throw new Error('Set STEWARD_SAMPLES to the folder of sample projects.');
  const place = home(Object.fromEntries(names.map((name) => [name, {}])));
  for (const name of names) cpSync(join(samples, name), place.root(name), { recursive: true });
  return open(place);
}
