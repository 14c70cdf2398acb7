import { join } from 'node:path';
import type { SettingName } from '../../mcp/settings/schema.ts';
import type { SettingsSnapshot } from '../../mcp/settings/settings-store.ts';

export interface StdioCommand {
  command: string;
  args: string[];
  env: Record<string, string>;
}

interface Installation {
  executable: string;
  appPath: string;
  /** The AppImage file, when the app runs from one. */
  appImage?: string;
  /** What makes it share the same things as the app. */
  variables: Record<string, string>;
}

/** How a client starts the command line inside this app, by paths that an upgrade keeps. */
export function stdioCommand({ executable, appPath, appImage, variables }: Installation): StdioCommand {
  const env = { ELECTRON_RUN_AS_NODE: '1', ...variables };
  if (!appImage) return { command: executable, args: [join(appPath, 'bin', 'steward.js'), 'stdio'], env };

  // An AppImage is mounted somewhere new each time, so the script is found at run time. Its launcher
  // may put `--no-sandbox` first, which Node refuses, unless the flag is already among the arguments.
  const script = "path.join(process.execPath,'../resources/app.asar/bin/steward.js')";
  const start = `process.argv.splice(1,9,${script},'stdio');import(url.pathToFileURL(process.argv[1]))`;
  return { command: appImage, args: ['-e', start, '--', '--no-sandbox'], env };
}

const sharingSettings: SettingName[] = [
  'projects_file',
  'exclude_roots',
  'discussion_mode',
  'skill_root',
  'allowed_roots',
  'enable_write',
  'enable_commands',
];

/** A client does not have the app's environment, and without an exclusion set there it would see more. */
export function sharingVariables({ values, sources }: SettingsSnapshot): Record<string, string> {
  const variables: Record<string, string> = { OPPEN_STATE_DIR: values.state_dir };
  for (const name of sharingSettings) {
    const source = sources[name];
    if (source?.kind !== 'environment') continue;
    variables[source.name] = name === 'exclude_roots' ? JSON.stringify(values[name]) : String(values[name]);
  }
  return variables;
}
