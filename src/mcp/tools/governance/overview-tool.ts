import * as z from 'zod';
import { type Scope, scopes } from '../../access/scopes.ts';
import { StewardError } from '../../errors.ts';
import { chunkOf } from '../../files/chunk.ts';
import { isVisible } from '../../files/visibility.ts';
import type { EntryIndex, Project } from '../../projects/project.ts';
import { findDecisions } from '../../records/finder.ts';
import { ledgerOf } from '../../records/ledger.ts';
import { discussionModes } from '../../settings/schema.ts';
import { projectRef } from '../arguments.ts';
import type { Call } from '../call.ts';
import { defineTool } from '../tool.ts';
import {
  chunkShape,
  decisionShape,
  describeDecisions,
  describeItem,
  describeProject,
  itemShape,
  projectShape,
} from './shapes.ts';

const few = 5;
const registryBytes = 8192;

const discussionAccessShape = z.object({
  can_read: z.boolean(),
  can_write: z.boolean(),
  granted_scopes: z.array(z.enum(scopes)),
  missing_scopes: z.array(z.enum(scopes)),
  guidance: z.string(),
});

export const projectOverview = defineTool({
  name: 'project_overview',
  title: 'Project overview',
  description:
    'Start here for one project: its first open items, newest decisions and registry, and whether discussions can be read or saved.',
  scope: 'governance:read',
  input: z.object({ project_id: projectRef }),
  output: z.object({
    ...projectShape.shape,
    memory_index: z.string().nullable(),
    attention_index: z.string().nullable(),
    discussion_directory: z.string().nullable(),
    discussion_mode: z.enum(discussionModes),
    discussion_access: discussionAccessShape,
    mcp_tools: z.array(z.string()),
    first_open_items: z.array(itemShape),
    newest_decisions: z.array(decisionShape),
    registry_content: chunkShape.nullable(),
  }),
  run: async ({ project_id }, call) => {
    const reach = call.reach(project_id);
    const documents = call.features.documents();
    const { found } = await findDecisions(documents, reach, { offset: 0, limit: few });
    const { contents } = await documents.holdings(reach, 'brief');
    const project = call.project(project_id);
    const held = contents.get(project.id);
    const items = held ? ledgerOf(held).openItems.slice(0, few) : [];
    const pathOf = (index: EntryIndex | null): string | null =>
      index && isVisible(project.sharing, index.path, 'file') ? index.path : null;
    return {
      ...describeProject(call, project, held),
      memory_index: pathOf(project.memory),
      attention_index: pathOf(project.attention),
      discussion_directory: project.layout.discussions,
      discussion_mode: call.settings.discussion_mode,
      discussion_access: discussionAccess(call, project),
      mcp_tools: call.toolNames(),
      first_open_items: items.map((item) => describeItem(call, project, item)),
      newest_decisions: describeDecisions(call, found),
      registry_content: registryContent(call, project),
    };
  },
});

function registryContent(call: Call, project: Project): z.output<typeof chunkShape> | null {
  const { registry } = project.layout;
  if (registry === null) return null;
  try {
    const chunk = chunkOf(call.files(project).read(registry), { offset: 0, length: registryBytes }, 'utf-8');
    call.trail.touched(project, registry);
    return { project_id: project.id, ...chunk };
  } catch (error) {
    // Excluded or not text: read_file says which, and the rest of the overview still stands.
    if (error instanceof StewardError) return null;
    throw error;
  }
}

function discussionAccess(call: Call, project: Project): z.output<typeof discussionAccessShape> {
  const mode = call.settings.discussion_mode;
  const offered: Scope[] =
    mode === 'off' ? [] : mode === 'read' ? ['discussion:read'] : ['discussion:read', 'discussion:write'];
  const missing = offered.filter((scope) => !call.caller.scopes.includes(scope));
  const hasFolder = project.layout.discussions !== null;
  const guidance = (): string => {
    if (!hasFolder) return "This project's layout has no discussion folder.";
    if (mode === 'off') return 'Discussions are switched off. The owner can switch them on in Steward.';
    if (missing.length > 0)
      return `This connection lacks ${missing.join(' and ')}. Sign in again, or ask the owner to grant it.`;
    return mode === 'read'
      ? 'Discussions can be read. The owner can allow saving in Steward.'
      : 'Discussions can be read and saved.';
  };
  return {
    can_read: hasFolder && call.may('discussion:read'),
    can_write: hasFolder && call.may('discussion:write'),
    granted_scopes: [...call.caller.scopes],
    missing_scopes: missing,
    guidance: guidance(),
  };
}
