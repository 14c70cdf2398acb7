import * as z from 'zod';
import { exportActivity } from '../../../mcp/activity/export.ts';
import { pickSavePath } from '../../window/dialogs.ts';
import { defineCall } from '../call.ts';

const filter = z.object({
  text: z.string(),
  outcome: z.enum(['read', 'wrote', 'refused', 'failed']).optional(),
});

export const activityCalls = {
  'activity:list': defineCall(
    z.object({ filter, offset: z.int().min(0), limit: z.int().min(0).max(1000) }),
    ({ filter, ...page }, { core }) => core.activity.list(filter, page),
  ),
  'activity:clear': defineCall(z.void(), (_, { core }) => core.activity.clear()),

  /** Returns the file, or null if the owner cancels. */
  'activity:export': defineCall(filter, async (wanted, { core, window }) => {
    const file = await pickSavePath(window, 'steward-activity.csv');
    if (file) await exportActivity(core.activity, wanted, file);
    return file ?? null;
  }),
};
