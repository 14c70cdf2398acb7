import * as z from 'zod';
import type { Core } from '../../../mcp/core.ts';
import { StewardError } from '../../../mcp/errors.ts';
import { ProjectView } from '../../../mcp/files/project-view.ts';
import { pace } from '../../../mcp/pace.ts';
import { decodeText } from '../../../mcp/text.ts';
import { parseFileLink } from '../../../mcp/tools/file-links.ts';
import { defineCall } from '../call.ts';
import { projectId } from '../inputs.ts';

/** The view that tools use, for a client with every permission. */
function viewOf(core: Core, id: string): ProjectView {
  return new ProjectView(core.projects.find(id).sharing, 'source');
}

export const previewCalls = {
  'projects:files': defineCall(projectId, async (id, { core }) => {
    const paths: string[] = [];
    for await (const entries of viewOf(core, id).walk('')) {
      const files = entries.filter(({ kind }) => kind === 'file').map(({ path }) => path);
      for (const path of files.sort()) paths.push(path);
      await pace();
    }
    return paths;
  }),

  'projects:read': defineCall(
    z.object({ id: projectId, path: z.string() }),
    async ({ id, path }, { core }) => {
      const { bytes, masked } = await viewOf(core, id).read(path);
      return { text: decodeText(bytes, path), masked };
    },
  ),

  /** The shared document that a citation names, or null. */
  'projects:cited': defineCall(z.string(), async (link, { core }) => {
    try {
      const { projectId: id, path } = parseFileLink(link);
      await viewOf(core, id).read(path);
      return { id, path, name: core.projects.find(id).name };
    } catch (error) {
      if (error instanceof StewardError) return null;
      throw error;
    }
  }),
};
