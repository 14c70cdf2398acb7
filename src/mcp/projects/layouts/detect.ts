import { messageOf, systemCode } from '../../errors.ts';
import { readInside } from '../../files/disk.ts';
import { diskPath } from '../../files/handle.ts';
import { statIfThere } from '../../storage/signature.ts';
import { notText } from '../../text.ts';
import type { Problem } from '../problem.ts';
import { councilLayout } from './council.ts';
import { type Layout, type LayoutFor, rootRegistry, stewardFolder, stewardRegistry } from './layout.ts';
import { plainLayout } from './plain.ts';
import { stepwiseLayout } from './stepwise.ts';
import { stewardLayout } from './steward.ts';

const layouts: Record<string, LayoutFor> = {
  'oppen-project-steward': stewardLayout,
  'stepwise-r-project': stepwiseLayout,
  oppencouncil: councilLayout,
};

export const markerLine = new RegExp(
  `^[ \\t\\uFEFF]*<!-- *(${Object.keys(layouts).join('|')}):v(\\d+) *-->[ \\t]*$`,
  'gm',
);

/** A doubtful marker is a problem, never `plain`: that would share a managed project's private notes. */
export function detectLayout(root: string): Layout | Problem {
  const exists = (path: string): boolean => statIfThere(diskPath(root, path)) !== undefined;
  for (const registry of [stewardRegistry, rootRegistry].filter(exists)) {
    const marked = layoutMarkedIn(root, registry);
    if (marked) return marked;
  }
  return exists(stewardFolder) ? broken(`${stewardRegistry} is missing or has no marker line.`) : plainLayout;
}

function layoutMarkedIn(root: string, registry: string): Layout | Problem | null {
  let bytes: Buffer;
  try {
    ({ bytes } = readInside(root, registry));
  } catch (error) {
    const isLink = systemCode(error) === 'not_found';
    return broken(isLink ? `${registry} must be a regular file, reached through no link.` : messageOf(error));
  }
  const [marker, another] = bytes.toString().matchAll(markerLine);
  if (!marker) return bytes.includes(0) ? broken(notText(registry).message) : null;
  if (another) return broken(`${registry} has more than one marker line. Keep one.`);
  const [, skill = '', version] = marker;
  return (
    layouts[skill]?.(Number(version), registry) ??
    broken(`${registry} cannot hold the marker ${skill}:v${version}.`)
  );
}

function broken(message: string): Problem {
  return { code: 'broken_marker', message };
}
