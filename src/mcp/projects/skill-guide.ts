import { homedir } from 'node:os';
import { join } from 'node:path';
import { StewardError, systemCode } from '../errors.ts';
import { readInside } from '../files/disk.ts';
import { maskBytes } from '../files/masking.ts';
import { pathWithin, realPath } from '../paths.ts';
import type { Settings } from '../settings/schema.ts';
import { decodeText } from '../text.ts';

export const skills = ['oppen-project-steward', 'stepwise-r-project'] as const;

const guideName = 'SKILL.md';
const maxGuideBytes = 256 * 1024;

/** A skill's folder is usually a link, so it is resolved. The guide inside it may not be one. */
export function readSkillGuide(
  skill: (typeof skills)[number],
  settings: Settings,
): { source: string; masked: boolean; content: string } {
  const places = settings.skill_root
    ? [{ name: 'OPPEN_SKILL_ROOT', folder: settings.skill_root }]
    : ['.codex', '.agents'].map((tool) => ({
        name: `~/${tool}/skills`,
        folder: join(homedir(), tool, 'skills'),
      }));
  for (const { name, folder } of places) {
    const root = realPath(join(folder, skill));
    if (settings.exclude_roots.some((excluded) => pathWithin(realPath(excluded), root) !== null)) continue;
    try {
      const { bytes } = readInside(root, guideName, maxGuideBytes);
      return {
        source: `${name}/${skill}/${guideName}`,
        masked: maskBytes(bytes),
        content: decodeText(bytes, guideName),
      };
    } catch (error) {
      if (systemCode(error) !== 'not_found') throw error;
    }
  }
  throw new StewardError(
    'not_found',
    `The skill ${skill} is not installed; the owner can set OPPEN_SKILL_ROOT to the folder that holds it.`,
  );
}
