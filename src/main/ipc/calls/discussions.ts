import { shell } from 'electron';
import * as z from 'zod';
import { findDocument } from '../../../mcp/discussions/document.ts';
import { folderOf, holdsDiscussions } from '../../../mcp/discussions/folder.ts';
import { idInPath } from '../../../mcp/discussions/names.ts';
import { splitPath } from '../../../mcp/files/folders.ts';
import { diskPath } from '../../../mcp/files/handle.ts';
import { currentBytes } from '../../../mcp/files/replace.ts';
import { pace } from '../../../mcp/pace.ts';
import { isProblem } from '../../../mcp/projects/problem.ts';
import { defineCall } from '../call.ts';
import { projectId } from '../inputs.ts';

const file = z.object({ projectId, path: z.string() });
const version = file.extend({ id: z.int() });
const mostListed = 1000;

// The owner's own files, so nothing here is masked or depends on the discussion mode.
export const discussionCalls = {
  'discussions:projects': defineCall(z.void(), async (_, { core }) => {
    const projects: { id: string; name: string; root: string }[] = [];
    for (const registration of core.projects.current().registrations) {
      await pace();
      const checked = registration.check();
      const { id, name, root } = registration;
      if (!isProblem(checked) && holdsDiscussions(checked)) projects.push({ id, name, root });
    }
    return projects;
  }),

  'discussions:list': defineCall(
    z.object({ projectId: projectId.optional(), query: z.string() }),
    async ({ projectId: only, query }, { core }) => {
      const list = await core.discussions().list((id) => id === (only ?? id), query.slice(0, 500));
      const { discussions, skipped, skippedCount, partial } = list;
      const ordered = query ? discussions : discussions.toSorted((a, b) => b.modifiedMs - a.modifiedMs);
      return {
        total: discussions.length,
        partial,
        discussions: ordered
          .slice(0, mostListed)
          .map(({ project, path, topic, description, modifiedMs }) => ({
            projectId: project.id,
            project: project.name,
            id: idInPath(path),
            path,
            topic,
            description,
            modifiedMs,
          })),
        skippedCount,
        skipped: skipped.map(({ project, reason }) => `${project.name}: ${reason}`),
      };
    },
  ),

  'discussions:read': defineCall(file, ({ projectId, path }, { core }) =>
    findDocument(folderOf(core.projects.find(projectId)), path).bytes.toString(),
  ),

  'discussions:reveal': defineCall(file, ({ projectId, path }, { core }) => {
    const project = core.projects.find(projectId);
    shell.showItemInFolder(diskPath(project.root, findDocument(folderOf(project), path).path));
  }),

  'discussions:save': defineCall(
    z.object({ projectId, topic: z.string(), description: z.string(), content: z.string().min(1) }),
    ({ projectId, ...text }, { core }) => core.discussions().create(projectId, text),
  ),

  // Memory notes have versions too, so these take the path of any file that has been written.
  'discussions:versions': defineCall(file, ({ projectId, path }, { core }) =>
    core.writer.history.of(projectId, path),
  ),

  'discussions:compare': defineCall(version, ({ projectId, path, id }, { core }) => ({
    earlier: core.writer.history.text(projectId, path, id).toString(),
    current: currentBytes(core.projects.find(projectId).sharing, path)?.toString() ?? '',
  })),

  'discussions:restore': defineCall(version, ({ projectId, path, id }, { core }) => {
    const after = core.writer.history.text(projectId, path, id);
    return splitPath(path).folder === core.projects.find(projectId).layout.discussions
      ? core.discussions().restore(projectId, path, id)
      : core.writer.write(projectId, ({ sharing }) => ({ path, before: currentBytes(sharing, path), after }));
  }),

  'discussions:erase-versions': defineCall(file.optional(), (only, { core }) =>
    core.writer.history.purge(only),
  ),

  'connect:outdated-tools': defineCall(z.void(), (_, { core }) => core.fetchedLists.outdated()),
  'connect:dismiss-outdated-tools': defineCall(z.void(), (_, { core }) => core.fetchedLists.dismiss()),
};
