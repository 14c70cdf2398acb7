import { isText } from '../../files/chunk.ts';
import { maskFile } from '../../files/mask-file.ts';
import { readIfPossible, type Scene } from '../scene.ts';
import type { Blobs } from './blobs.ts';
import type { Change, Version } from './changes.ts';
import type { Conversion } from './conversions.ts';
import { hunksOf } from './hunks.ts';
import { mayBeHiddenDump } from './shown.ts';

export interface FileDiff {
  path: string;
  status: 'added' | 'deleted' | 'modified' | 'renamed';
  /** Null where the content is not shown. */
  additions: number | null;
  deletions: number | null;
  masked: boolean;
  text: string;
}

type Content = { bytes: Buffer; masked: boolean } | null;

/** Both sides are masked whole and then compared, so no hunk or count depends on a masked value. */
export async function fileDiffOf(
  scene: Scene,
  blobs: Blobs,
  change: Change,
  conversion: Conversion | undefined,
): Promise<FileDiff | null> {
  const { path, before, after } = change;
  const header = headerOf(change);
  if (change.renamedFrom)
    return { path, status: 'renamed', additions: 0, deletions: 0, masked: false, text: header };
  const status = after === null ? 'deleted' : before === null ? 'added' : 'modified';
  const noted = (note: string): FileDiff => {
    return { path, status, additions: null, deletions: null, masked: false, text: `${header}${note}\n` };
  };
  // A file that is gone may have been moved to a hidden place, so only what can be read now is shown.
  if (!after) return noted('Not shown: the content of a deleted file is not shared');
  const present = readIfPossible(scene.view, path);
  if (!present) return noted('Not shown: too large, or no longer there');
  if (before && conversion === 'filter') {
    return noted('Not shown: git stores this file through a filter, which is not run; it may be unchanged');
  }

  const contentOf = async (version: Version | null): Promise<Content> => {
    if (version?.id === null) return present;
    const bytes = version ? await blobs.read(version.id) : Buffer.alloc(0);
    return bytes && { masked: maskFile(bytes), bytes };
  };
  const [old, next] = [await contentOf(before), await contentOf(after)];
  if (!old || !next) return noted('Not shown: the stored version is too large or missing');
  if (before?.mode === after.mode && old.bytes.equals(next.bytes)) return null;
  if ([old, next].some(({ bytes }) => mayBeHiddenDump(scene, path, bytes))) {
    return noted('Not shown: the stored version is a database dump');
  }
  const [from, to] = [before ? quoted(`a/${path}`) : '/dev/null', quoted(`b/${path}`)];
  if (!isText(old.bytes) || !isText(next.bytes)) return noted(`Binary files ${from} and ${to} differ`);

  // What is already stored with CRLF stays so.
  const isConverted = conversion === 'line-endings' && !old.bytes.includes('\r\n');
  const nextText = isConverted ? next.bytes.toString().replaceAll('\r\n', '\n') : next.bytes.toString();
  const { text, ...counts } = hunksOf(old.bytes.toString(), nextText);
  if (text === '' && before?.mode === after.mode) return null;
  const body = text && `--- ${from}\n+++ ${to}\n${text}`;
  return { path, status, ...counts, masked: old.masked || next.masked, text: header + body };
}

function headerOf({ path, before, after, renamedFrom }: Change): string {
  const title = `diff --git ${quoted(`a/${renamedFrom ?? path}`)} ${quoted(`b/${path}`)}\n`;
  if (!after) return `${title}deleted file mode ${before?.mode}\n`;
  if (!before) return `${title}new file mode ${after.mode}\n`;
  const modes = before.mode === after.mode ? '' : `old mode ${before.mode}\nnew mode ${after.mode}\n`;
  if (!renamedFrom) return title + modes;
  return `${title}${modes}similarity index 100%\nrename from ${quoted(renamedFrom)}\nrename to ${quoted(path)}\n`;
}

function quoted(name: string): string {
  return /["\p{Cc}]/u.test(name) ? JSON.stringify(name) : name;
}
