import { app, clipboard, shell } from 'electron';
import * as z from 'zod';
import { version } from '../../../mcp/version.ts';
import { pickFolders } from '../../window/dialogs.ts';
import { defineCall } from '../call.ts';

export const appCalls = {
  'app:state': defineCall(z.void(), (_, host) => ({
    version,
    language: host.language(),
    connection: host.connection(),
  })),
  'app:copy': defineCall(z.string(), (text) => clipboard.writeText(text)),
  'app:open-link': defineCall(z.url({ protocol: /^https$/ }), (url) => shell.openExternal(new URL(url).href)),
  'app:pick-folders': defineCall(z.object({ multiple: z.boolean() }), (options, { window }) =>
    pickFolders(window, options),
  ),
  'app:reveal-faulty-file': defineCall(z.void(), (_, { core: { settings } }) => {
    const { problem, values } = settings.snapshot();
    const settingsFile = problem?.includes(settings.envFile) ? settings.envFile : settings.file;
    shell.showItemInFolder(problem ? settingsFile : values.projects_file);
  }),
  'app:quit': defineCall(z.void(), () => app.quit()),
};
