import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Conf from 'conf';
import { expect, onTestFinished } from 'vitest';
import { type Caller, unrestrictedCaller } from '../../src/mcp/access/caller.ts';
import { Core, type CoreOptions } from '../../src/mcp/core.ts';
import { allTools } from '../../src/mcp/tools/all-tools.ts';
import { freePort } from './free-port.ts';
import { tempFolder } from './temp.ts';
import { type Tree, writeTree } from './tree.ts';

export const owner = unrestrictedCaller('Test', 'stdio', null);

/** A state folder and some projects on disk, each registered under its name with these options. */
export function home(projects: Record<string, Tree> = {}, options: Record<string, object> = {}) {
  const folder = tempFolder();
  const state = writeTree(join(folder, 'state'), {});
  const root = (name: string) => join(folder, name);
  const projectsFile = join(state, 'projects.local.json');
  const register = (entries: unknown[]) => writeFileSync(projectsFile, JSON.stringify({ projects: entries }));
  for (const [name, tree] of Object.entries(projects)) writeTree(root(name), tree);
  register(Object.keys(projects).map((name) => ({ path: root(name), ...options[name] })));
  return {
    folder,
    state,
    root,
    projectsFile,
    register,
    environment: { OPPEN_STATE_DIR: state, MCP_LOG_LEVEL: 'error' },
  };
}

export type Home = ReturnType<typeof home>;

/** A core in this process, called through its gate. */
export function open(place: Home, environment: NodeJS.ProcessEnv = {}, options: Partial<CoreOptions> = {}) {
  const core = new Core({
    environment: { ...place.environment, ...environment },
    openStore: async (storeOptions) => new Conf(storeOptions),
    ...options,
  });
  onTestFinished(() => core.close());
  const raw = (name: string, given = {}, caller: Caller = owner) =>
    core.gate.callTool(caller, name, given, new AbortController().signal);
  return {
    ...place,
    core,
    raw,
    /** The result, which must be a success and fit the tool's output schema. */
    async call(name: string, given = {}, caller: Caller = owner) {
      const { isError, content, structuredContent } = await raw(name, given, caller);
      if (isError) throw new Error(`${name}: ${content[0].text}`);
      expect(allTools.find((tool) => tool.name === name)?.output.parse(structuredContent)).toEqual(
        structuredContent,
      );
      return JSON.parse(content[0].text);
    },
    /** The message, which must be a failure's. */
    async refusal(name: string, given = {}, caller: Caller = owner): Promise<string> {
      const { isError, content } = await raw(name, given, caller);
      expect(isError, content[0].text).toBe(true);
      return content[0].text;
    },
  };
}

/** The same, listening for HTTP on a free port. */
export async function serve(place: Home, environment: NodeJS.ProcessEnv = {}) {
  const steward = open(place, { OPPEN_PORT: String(await freePort()), ...environment });
  await steward.core.service.start();
  return { ...steward, origin: steward.core.service.status().localUrl };
}
