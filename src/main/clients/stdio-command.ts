import { join } from 'node:path';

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
  stateDir: string;
}

/** How a client starts the command line inside this app, by paths that an upgrade keeps. */
export function stdioCommand({ executable, appPath, appImage, stateDir }: Installation): StdioCommand {
  // Clients pass on little of the environment, so the default state folder might be another one.
  const env = { ELECTRON_RUN_AS_NODE: '1', OPPEN_STATE_DIR: stateDir };
  if (!appImage) return { command: executable, args: [join(appPath, 'bin', 'steward.js'), 'stdio'], env };

  // An AppImage is mounted somewhere new each time, so the script is found at run time. Its launcher
  // may put `--no-sandbox` first, which Node refuses, unless the flag is already among the arguments.
  const script = "path.join(process.execPath,'../resources/app.asar/bin/steward.js')";
  const start = `process.argv.splice(1,9,${script},'stdio');import(url.pathToFileURL(process.argv[1]))`;
  return { command: appImage, args: ['-e', start, '--', '--no-sandbox'], env };
}
