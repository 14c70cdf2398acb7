import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { endTree } from '../../processes/process-tree.ts';
import { startMark } from '../../processes/start-mark.ts';
import { writeOwnerFile } from '../../storage/owner-file.ts';
import { parseJson } from '../parse-json.ts';

const Identity = z.object({ pid: z.int(), started: z.string() });
type Identity = z.infer<typeof Identity>;
const ChildRecord = z.object({ host: Identity, child: Identity, scratch: z.string() });

const orphanGraceMs = 2000;

/** Notes a child on disk, in case this host is killed. Returns the function that removes the note. */
export async function recordChild(
  folder: string,
  pid: number,
  scratch: string,
): Promise<() => Promise<void>> {
  const file = join(folder, `${pid}.json`);
  const [host, child] = await Promise.all([identify(process.pid), identify(pid)]);
  // Windows gives no mark and needs no note: it ends a program's children with it.
  if (child.started) writeOwnerFile(file, JSON.stringify({ host, child, scratch }));
  return () => rm(file, { force: true });
}

/** Ends the children of hosts that died. Another live host's child, or a reused id, is left alone. */
export async function endOrphans(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const file = join(folder, name);
    const record = parseJson(ChildRecord, await readFile(file, 'utf8').catch(() => ''));
    if (!record || (await isRunning(record.host))) continue;
    if (await isRunning(record.child)) await endTree(record.child.pid, orphanGraceMs);
    // Nothing here may stop a start, and the system clears its temporary folder in the end.
    await rm(record.scratch, { recursive: true }).catch(() => undefined);
    await rm(file, { force: true });
  }
}

async function identify(pid: number): Promise<Partial<Identity>> {
  return { pid, started: await startMark(pid) };
}

async function isRunning({ pid, started }: Identity): Promise<boolean> {
  return (await startMark(pid)) === started;
}
