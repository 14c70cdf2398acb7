import { parentPort, workerData } from 'node:worker_threads';
import { messageOf, systemCode } from '../errors.ts';
import { statIfThere } from '../storage/signature.ts';
import { type Batch, TextIndex } from './text-index.ts';

// The entry point of the thread that `IndexWriter` starts. It answers each batch in order; null ends it.

export interface ThreadStart {
  file: string;
  inode: number | undefined;
}

export type ThreadReply = { message: string; code: string | undefined } | null;

const { file, inode }: ThreadStart = workerData;
let index: TextIndex | undefined;

function open(): TextIndex {
  // The other thread would never see what went into a new file of the same name.
  if (statIfThere(file)?.ino === inode) return new TextIndex(file);
  throw Object.assign(new Error('its file was deleted'), { code: 'ENOENT' });
}

function write(batch: Batch): ThreadReply {
  try {
    index ??= open();
    index.write(batch);
    return null;
  } catch (error) {
    return { message: messageOf(error), code: systemCode(error) };
  }
}

parentPort?.on('message', (batch: Batch | null) => {
  if (batch) return parentPort?.postMessage(write(batch));
  parentPort?.close();
  index?.scrub();
  index?.close();
});
