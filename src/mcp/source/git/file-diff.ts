import { isText } from '../../files/chunk.ts';
import { maskFile } from '../../files/mask-file.ts';
import { readIfPossible, type Scene } from '../scene.ts';
import type { Blobs } from './blobs.ts';
import type { Change, Version } from './changes.ts';
import { hunksOf } from './hunks.ts';

export interface FileDiff {
  path: string;
  status: 'added' | 'deleted' | 'modified';
  /** Null where the content is not shown. */
  additions: number | null;
  deletions: number | null;
  masked: boolean;
  text: string;
}

type Content = { bytes: Buffer; masked: boolean } | null;

/** Both sides are masked whole and then compared, so no hunk or count depends on a masked value. */
export async function fileDiffOf(scene: Scene, blobs: Blobs, change: Change): Promise<FileDiff | null> {
  const { path, before, after } = change;
  const status = after === null ? 'deleted' : before === null ? 'added' : 'modified';
  const header = headerOf(change);
  const noted = (note: string): FileDiff => {
    return { path, status, additions: null, deletions: null, masked: false, text: `${header}${note}\n` };
  };
  // A file that is gone may have been moved to a hidden place, so only what can be read now is shown.
  const present = readIfPossible(scene.view, path);
  if (!present || !after)
    return noted(after ? 'Not shown: too large, or no longer there' : 'Not shown: deleted');

  const contentOf = async (version: Version | null): Promise<Content> => {
    if (version?.id === null) return present;
    const bytes = version ? await blobs.read(version.id) : Buffer.alloc(0);
    return bytes && { masked: maskFile(bytes), bytes };
  };
  const [old, next] = [await contentOf(before), await contentOf(after)];
  if (!old || !next) return noted('Not shown: the stored version is too large or missing');
  if (before?.mode === after.mode && old.bytes.equals(next.bytes)) return null;
  const [from, to] = [before ? quoted(`a/${path}`) : '/dev/null', quoted(`b/${path}`)];
  if (!isText(old.bytes) || !isText(next.bytes)) return noted(`Binary files ${from} and ${to} differ`);

  // Git may check out with CRLF what it stores with LF.
  const wasConverted = after.id === null && before !== null && !old.bytes.includes('\r\n');
  const nextText = wasConverted ? next.bytes.toString().replaceAll('\r\n', '\n') : next.bytes.toString();
  const { text, ...counts } = hunksOf(old.bytes.toString(), nextText);
  if (text === '' && before?.mode === after.mode) return noted('Only the line endings differ');
  const body = text && `--- ${from}\n+++ ${to}\n${text}`;
  return { path, status, ...counts, masked: old.masked || next.masked, text: header + body };
}

function headerOf({ path, before, after }: Change): string {
  const title = `diff --git ${quoted(`a/${path}`)} ${quoted(`b/${path}`)}\n`;
  if (!after) return `${title}deleted file mode ${before?.mode}\n`;
  if (!before) return `${title}new file mode ${after.mode}\n`;
  return before.mode === after.mode ? title : `${title}old mode ${before.mode}\nnew mode ${after.mode}\n`;
}

function quoted(name: string): string {
  return /["\p{Cc}]/u.test(name) ? JSON.stringify(name) : name;
}
