import { setImmediate } from 'node:timers/promises';
import { StewardError } from '../../errors.ts';
import { typedNamesInside } from '../../files/disk.ts';
import { childPath } from '../../files/project-path.ts';
import { pace } from '../../pace.ts';
import type { Project } from '../../projects/project.ts';
import type { Scene } from '../scene.ts';

/** How many folders the first search waits for. */
const glanceFolders = 50;
const staleAfterMs = 30_000;
/** Windows allows a command line of 32,767 characters. */
const maxCharacters = 20_000;
const surveys = new WeakMap<Project, { at: number; folders?: string[] }>();

/**
 * Options that keep ripgrep out of hidden folders. Its own reading of ignore files differs from git's,
 * so that is off. This only saves time: a folder missing from an old survey yields hidden candidates.
 */
export async function skipHiddenFolders(scene: Scene): Promise<string[]> {
  const folders = surveys.get(scene.project)?.folders ?? (await hiddenFolders(scene, glanceFolders));
  const options: string[] = [];
  let characters = 0;
  for (const folder of folders) {
    if (scene.view.shows(folder, 'directory')) continue;
    const option = `--glob=!/${folder.replace(/[*?[\]{}\\]/g, '\\$&')}/`;
    characters += option.length + 3;
    if (characters > maxCharacters) break;
    options.push(option);
  }
  return options;
}

/** Looks through all folders for the sake of later searches, once this one has been answered. */
export function surveyAfterwards(scene: Scene): void {
  const last = surveys.get(scene.project);
  if (last && Date.now() - last.at < staleAfterMs) return;
  const survey = { ...last, at: Date.now() };
  surveys.set(scene.project, survey);
  setImmediate()
    .then(() => hiddenFolders(scene, Number.POSITIVE_INFINITY))
    .then(
      (folders) => Object.assign(survey, { folders }),
      () => surveys.delete(scene.project),
    );
}

/** The shallowest first. */
async function hiddenFolders({ project, view }: Scene, maxOpened: number): Promise<string[]> {
  const [open, hidden]: [string[], string[]] = [[''], []];
  for (const [at, folder] of open.entries()) {
    if (at >= maxOpened) break;
    for (const name of subfoldersOf(project.root, folder)) {
      const path = childPath(folder, name);
      (view.shows(path, 'directory') ? open : hidden).push(path);
    }
    await pace();
  }
  return hidden;
}

function subfoldersOf(root: string, folder: string): string[] {
  try {
    return typedNamesInside(root, folder)
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => name);
  } catch (error) {
    if (error instanceof StewardError) return [];
    throw error;
  }
}
