import { homedir } from 'node:os';
import { shell } from 'electron';
import * as z from 'zod';
import { pace } from '../../../mcp/pace.ts';
import { entrySchema } from '../../../mcp/projects/entry.ts';
import type { Layout } from '../../../mcp/projects/layouts/layout.ts';
import { isProblem, type Problem } from '../../../mcp/projects/problem.ts';
import { everyProject } from '../../../mcp/projects/projects.ts';
import type { Registration } from '../../../mcp/projects/registration.ts';
import { ledgerOf } from '../../../mcp/records/ledger.ts';
import { excluding, overruledBy, reinstating } from '../../exclusion-list.ts';
import { pickFolders } from '../../window/dialogs.ts';
import { defineCall } from '../call.ts';
import { diskPath, projectId } from '../inputs.ts';

interface ProjectSummary extends Pick<Registration, 'id' | 'name' | 'root'> {
  share: Registration['entry']['share'];
  layout: Pick<Layout, 'skill' | 'version'> | null;
  problem: Problem | null;
}

/** As a terminal on macOS or Linux writes it. */
function shortened(path: string): string {
  return path.startsWith(`${homedir()}/`) ? `~${path.slice(homedir().length)}` : path;
}

function summaryOf(registration: Registration): ProjectSummary {
  const { id, name, root, entry } = registration;
  const checked = registration.check();
  const listed = { id, name, root: shortened(root), share: entry.share };
  if (isProblem(checked)) return { ...listed, layout: null, problem: checked };
  return {
    ...listed,
    layout: { skill: checked.layout.skill, version: checked.layout.version },
    problem: null,
  };
}

const exclusion = z.object({ id: projectId, pattern: entrySchema.shape.exclude.unwrap().element });

export const projectCalls = {
  'projects:list': defineCall(z.void(), async (_, { core }) => {
    const { fromFile, registrations } = core.projects.current();
    const projects: ProjectSummary[] = [];
    for (const registration of registrations) {
      await pace();
      projects.push(summaryOf(registration));
    }
    return { projects, isEditable: fromFile };
  }),

  /** A project that is still being indexed has no counts yet. */
  'projects:counts': defineCall(z.void(), async (_, { core }) => {
    const { contents } = await core.documents().holdings(everyProject, 'brief');
    const counts = [...contents].map(([id, held]) => {
      const { decisions, openItems, blockingCount } = ledgerOf(held);
      return [
        id,
        { decisions: decisions.length, openItems: openItems.length, blocking: blockingCount },
      ] as const;
    });
    return Object.fromEntries(counts);
  }),

  'projects:get': defineCall(projectId, (id, { core }) => {
    const { byId, fromFile } = core.projects.current();
    const registration = byId.get(id);
    return registration
      ? { ...summaryOf(registration), entry: registration.entry, isEditable: fromFile }
      : null;
  }),

  'projects:add': defineCall(diskPath, (path, { core }) =>
    summaryOf(core.projects.registrationOf(core.projectsEditor.add(path))),
  ),
  'projects:remove': defineCall(projectId, (id, { core }) => core.projectsEditor.remove(id)),
  'projects:restore': defineCall(
    z.object({ entry: entrySchema, position: z.int().min(0) }),
    (removed, { core }) => core.projectsEditor.restore(removed),
  ),

  'projects:exclude': defineCall(exclusion, ({ id, pattern }, { core }) => {
    const { exclude } = core.projects.registrationOf(id).entry;
    core.projectsEditor.update(id, { exclude: excluding(exclude, [pattern]) });
  }),
  'projects:stop-excluding': defineCall(exclusion, ({ id, pattern }, { core }) => {
    const { exclude } = core.projects.registrationOf(id).entry;
    core.projectsEditor.update(id, { exclude: exclude.filter((other) => other !== pattern) });
    return { id, pattern, overruled: overruledBy(exclude, pattern) };
  }),
  'projects:exclude-again': defineCall(
    exclusion.extend({ overruled: z.array(z.string()) }),
    ({ id, pattern, overruled }, { core }) => {
      const { exclude } = core.projects.registrationOf(id).entry;
      core.projectsEditor.update(id, { exclude: reinstating(exclude, pattern, overruled) });
    },
  ),

  /** Returns the project's new ID and whether its source was shared, or null if the owner cancels. */
  'projects:locate': defineCall(projectId, async (id, { core, window }) => {
    const [path] = await pickFolders(window, { multiple: false });
    if (!path) return null;
    const sharedSource = core.projects.registrationOf(id).entry.share === 'source';
    const newId = core.moveProject(id, path);
    // The owner may have picked another folder, whose source they have not been shown.
    if (sharedSource) core.projectsEditor.update(newId, { share: 'governance' });
    return { id: newId, sharedSource };
  }),
  'projects:refresh': defineCall(projectId, (id, { core }) => core.projects.refresh((other) => other === id)),
  'projects:accept-as-plain': defineCall(projectId, (id, { core }) => core.projects.acceptAsPlain(id)),

  // Opening a path would run it, if the folder were a macOS app.
  'projects:reveal': defineCall(projectId, (id, { core }) =>
    shell.showItemInFolder(core.projects.find(id).root),
  ),
};
