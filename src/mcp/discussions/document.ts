import type { Stats } from 'node:fs';
import { StewardError } from '../errors.ts';
import { isText } from '../files/chunk.ts';
import { readInside } from '../files/disk.ts';
import { entryAt } from '../files/folders.ts';
import { maskText } from '../files/masking.ts';
import { notOrdinary } from '../files/write-errors.ts';
import { notText } from '../text.ts';
import { maxDocumentBytes } from '../writes/changes.ts';
import type { DiscussionFolder, Listing, Named } from './folder.ts';
import { idOf, parseName } from './names.ts';

export interface DiscussionFile extends Named {
  path: string;
  /** Not masked. */
  bytes: Buffer;
  stats: Stats;
}

/** The document with this ID or file name. */
export function findDocument(folder: DiscussionFolder, reference: string, anew = false): DiscussionFile {
  const [file, ...twins] = filesCalled(folder.listing(anew), reference).filter(({ name }) =>
    folder.isShared(name),
  );
  if (!file && !anew) return findDocument(folder, reference, true);
  if (!file) throw noSuchDiscussion();
  if (twins.length === 0) return readDocument(folder, file);
  const names = [file, ...twins].slice(0, 5).map(({ name }) => JSON.stringify(maskText(name)));
  throw new StewardError(
    'conflict',
    `Several files have the number ${idOf(file.number)}; give the file name as discussion_id: ${names.join(' or ')}.`,
  );
}

/** Throws a StewardError that names the cause for a file that is too large, not text or a link. */
export function readDocument(folder: DiscussionFolder, file: Named): DiscussionFile {
  if (!folder.isShared(file.name)) throw noSuchDiscussion();
  const { root } = folder.project;
  const path = folder.pathOf(file.name);
  try {
    const { bytes, stats } = readInside(root, path, maxDocumentBytes);
    if (!isText(bytes)) throw notText(path);
    return { ...file, path, bytes, stats };
  } catch (error) {
    if (!(error instanceof StewardError)) throw error;
    const cause = error.code !== 'not_found' ? error : entryAt(root, path) && notOrdinary(path, 'file');
    throw cause ? new StewardError(cause.code, maskText(cause.message)) : noSuchDiscussion();
  }
}

function filesCalled({ byNumber }: Listing, reference: string): readonly Named[] {
  if (/^D-\d{1,6}$/i.test(reference)) return byNumber.get(Number(reference.slice(2))) ?? [];
  // A path, as a write returns it, names the same file.
  const name = reference.slice(reference.lastIndexOf('/') + 1);
  const twins = byNumber.get(parseName(name)?.number ?? -1) ?? [];
  const exact = twins.filter((file) => file.name === name);
  return exact.length > 0 ? exact : twins.filter(({ key }) => key === name.normalize());
}

function noSuchDiscussion(): StewardError {
  return new StewardError(
    'not_found',
    'There is no such discussion; list_discussions shows those there are.',
  );
}
