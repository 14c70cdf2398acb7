import { isAbsolute, posix } from 'node:path';
import { StewardError } from '../errors.ts';
import { readInside } from '../files/disk.ts';
import { diskPath } from '../files/handle.ts';
import { fold, pathWithin } from '../paths.ts';
import { plainText } from '../records/inline.ts';
import { parseMarkdown } from '../records/markdown.ts';
import { derivedFrom } from '../storage/derived.ts';
import { decodeText } from '../text.ts';

const roles = ['data', 'results', 'deliverables', 'audit'];

/** Follows where a managed project keeps data and what is made from it. '' is the whole project. */
export function followRoleFolders(root: string, registry: string | null): () => readonly string[] {
  if (registry === null) return () => [];
  const usual = roles.flatMap((role) => [role, posix.join(posix.dirname(registry), role)]);
  return derivedFrom([diskPath(root, registry)], () => {
    try {
      const written = mappedFolders(decodeText(readInside(root, registry).bytes, registry));
      return [...usual, ...written.flatMap((path) => projectPathOf(root, path) ?? [])];
    } catch (error) {
      // Without the map, any folder could hold the data.
      if (error instanceof StewardError) return [''];
      throw error;
    }
  });
}

/** Each reading of a path cell: as written, as rendered, and as a list. */
function mappedFolders(registry: string): string[] {
  // A table under a line of text or around a comment is still meant, so each row is read on its own.
  const section = /:roles:start *-->([\s\S]*):roles:end *-->/.exec(registry)?.[1] ?? registry;
  const rows = section.split(/\r\n?|\n/).filter((line) => roles.some((role) => fold(line).includes(role)));
  return rows.flatMap((row) => {
    const [table] = parseMarkdown(`Role | Path\n--- | ---\n${row.trim()}`).blocks;
    const [role = '', cell = ''] = (table?.kind === 'table' && table.rows[0]) || [];
    if (!roles.includes(fold(plainText(role)))) return [];
    const readings = [cell.replaceAll('`', ''), plainText(cell)];
    return readings.flatMap((path) => [path, ...path.split(/[,;，、]/)]);
  });
}

function projectPathOf(root: string, written: string): string | null {
  if (written.trim() === '') return null;
  const inside = isAbsolute(written) ? pathWithin(root, written) : null;
  const path = posix.normalize(`/${inside ?? written.trim().replaceAll('\\', '/')}/`);
  return fold(path.slice(1, -1));
}
