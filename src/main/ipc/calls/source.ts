import * as z from 'zod';
import { literalPattern } from '../../../mcp/files/exclusions.ts';
import { ProjectView } from '../../../mcp/files/project-view.ts';
import { entrySchema } from '../../../mcp/projects/entry.ts';
import { builtInCommands } from '../../../mcp/source/commands/allowed.ts';
import { excluding } from '../../exclusion-list.ts';
import { defineCall } from '../call.ts';
import { projectId } from '../inputs.ts';

const { share, memory_write, commands } = entrySchema.shape;
const switches = z
  .strictObject({ share: share.unwrap(), memory_write: memory_write.unwrap(), commands: commands.unwrap() })
  .partial();

export const sourceCalls = {
  /** The files that the source level would add, from the view that would then serve them. */
  'source:additions': defineCall(projectId, async (id, { core }) => {
    const { sharing } = core.projects.find(id);
    const before = new ProjectView(sharing, 'governance');
    const after = await new ProjectView({ ...sharing, level: 'source' }, 'source').files('');
    const known = new Set((await before.files('')).map(({ path }) => path));
    return after.map(({ path }) => path).filter((path) => !known.has(path));
  }),

  'source:switch': defineCall(z.object({ id: projectId, change: switches }), ({ id, change }, { core }) =>
    core.projectsEditor.update(id, change),
  ),

  'source:built-in-commands': defineCall(z.void(), () => builtInCommands),

  /** Returns the exclusion, for undoing it. */
  'source:hide': defineCall(
    z.object({ id: projectId, path: z.string().min(1), kind: z.enum(['file', 'directory']) }),
    ({ id, path, kind }, { core }) => {
      const pattern = literalPattern(path, kind);
      const { exclude } = core.projects.registrationOf(id).entry;
      core.projectsEditor.update(id, { exclude: excluding(exclude, [pattern]) });
      return pattern;
    },
  ),
};
