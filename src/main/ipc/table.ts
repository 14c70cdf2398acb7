import { accessCalls } from './calls/access.ts';
import { activityCalls } from './calls/activity.ts';
import { appCalls } from './calls/app.ts';
import { connectCalls } from './calls/connect.ts';
import { discussionCalls } from './calls/discussions.ts';
import { inboxCalls } from './calls/inbox.ts';
import { previewCalls } from './calls/preview.ts';
import { projectCalls } from './calls/projects.ts';
import { recordCalls } from './calls/records.ts';
import { routeCalls } from './calls/routes.ts';
import { settingsCalls } from './calls/settings.ts';
import { sourceCalls } from './calls/source.ts';

/** Everything that the window may ask. Both sides take their types from here. */
export const calls = {
  ...accessCalls,
  ...activityCalls,
  ...appCalls,
  ...connectCalls,
  ...discussionCalls,
  ...inboxCalls,
  ...previewCalls,
  ...projectCalls,
  ...recordCalls,
  ...routeCalls,
  ...settingsCalls,
  ...sourceCalls,
};
