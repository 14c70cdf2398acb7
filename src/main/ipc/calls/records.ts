import { relative, sep } from 'node:path';
import * as z from 'zod';
import { StewardError } from '../../../mcp/errors.ts';
import { diskPath as pathOnDisk } from '../../../mcp/files/handle.ts';
import { isDenied } from '../../../mcp/files/visibility.ts';
import { pathWithin, realPath } from '../../../mcp/paths.ts';
import { isProblem } from '../../../mcp/projects/problem.ts';
import { projectIdOf } from '../../../mcp/projects/project.ts';
import { childFolders } from '../../../mcp/records/child-folders.ts';
import { suggestedFolders } from '../../../mcp/records/suggested-folders.ts';
import { statIfThere } from '../../../mcp/storage/signature.ts';
import { pickPaths } from '../../window/dialogs.ts';
import { defineCall } from '../call.ts';
import { diskPath, projectId } from '../inputs.ts';

export const recordCalls = {
  /** The folders that the layout shares by itself, and those that the project's files suggest. */
  'records:folders': defineCall(projectId, (id, { core }) => {
    const project = core.projects.current().byId.get(id)?.check();
    if (!project || isProblem(project)) return { usual: [], suggested: [] };
    const usual = project.layout.recordFolders.filter(
      (folder) =>
        statIfThere(pathOnDisk(project.root, folder))?.isDirectory() &&
        !isDenied(project.sharing, folder, 'directory'),
    );
    return { usual, suggested: suggestedFolders(project) };
  }),

  /** The project-relative folder that the owner picks (`.` for the project's own), or null. It shares nothing. */
  'records:pick': defineCall(projectId, async (id, { core, window }) => {
    const { root, sharing } = core.projects.find(id);
    const [picked] = await pickPaths(window, { defaultPath: root, properties: ['openDirectory'] });
    if (!picked) return null;
    const path = realPath(picked);
    if (pathWithin(root, path) === null) {
      throw new StewardError(
        'invalid_input',
        'That folder is outside this project. Add it as a project of its own.',
      );
    }
    const folder = relative(root, path).replaceAll(sep, '/');
    if (!isDenied(sharing, folder, 'directory')) return folder || '.';
    throw new StewardError('not_allowed', 'That folder is excluded, or of a kind that is never shared.');
  }),

  'records:share': defineCall(
    z.object({ id: projectId, folder: z.string().min(1), shared: z.boolean() }),
    ({ id, folder, shared }, { core }) => {
      const others = core.projects.registrationOf(id).entry.records.filter((other) => other !== folder);
      core.projectsEditor.update(id, { records: shared ? [...others, folder] : others });
    },
  ),

  'records:children': defineCall(diskPath, async (path, { core }) => {
    const children = await childFolders(realPath(path));
    const { byId } = core.projects.current();
    return children.map((child) => ({ ...child, isRegistered: byId.has(projectIdOf(child.path)) }));
  }),
};
