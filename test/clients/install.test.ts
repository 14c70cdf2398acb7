import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { execa } from 'execa';
import { expect, it, onTestFinished } from 'vitest';
import { tempFolder } from '../support/temp.ts';

// As a user's shell has it: the system's Node, and none of this checkout's programs or npm's variables.
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV|VITEST)/.test(name)),
  ),
  PATH,
};
const run = (cwd: string, program: string, ...args: string[]) =>
  execa(program, args, { cwd, env, extendEnv: false });
const repository = `git+${pathToFileURL(process.cwd())}`;

const installs = {
  'a packed tarball, globally': async (folder: string) => {
    await run(folder, 'git', 'clone', '--quiet', process.cwd(), 'clone');
    await run(join(folder, 'clone'), 'npm', 'ci');
    const { stdout } = await run(
      join(folder, 'clone'),
      'npm',
      'pack',
      '--silent',
      '--pack-destination',
      folder,
    );
    await run(folder, 'npm', 'install', '--global', '--prefix', folder, `./${stdout.split('\n').at(-1)}`);
    return join(folder, 'bin/steward');
  },
  'a git URL, globally': async (folder: string) => {
    const install = (...flags: string[]) =>
      run(folder, 'npm', 'install', '--global', ...flags, '--prefix', folder, repository);
    await expect(install()).rejects.toThrow('Add --install-links');
    await install('--install-links');
    return join(folder, 'bin/steward');
  },
  'a git URL': async (folder: string) => {
    await run(folder, 'npm', 'install', '--prefix', folder, repository);
    return join(folder, 'node_modules/.bin/steward');
  },
};

it.each(Object.entries(installs))(
  'the last commit, installed from %s, searches and greps a project',
  { timeout: 900_000 },
  async (_how, install) => {
    const folder = tempFolder();
    const command = await install(folder);
    expect(existsSync(command)).toBe(true);
    const client = new Client({ name: 'installed', version: '1' });
    onTestFinished(() => client.close());
    const args = ['stdio', '--source', resolve('examples/bookshop')];
    await client.connect(
      new StdioClientTransport({
        command,
        args,
        cwd: folder,
        env: { PATH, OPPEN_STATE_DIR: join(folder, 'state') },
      }),
    );
    const call = async (name, given) => (await client.callTool({ name, arguments: given })).structuredContent;
    expect((await call('search', { query: 'rsync' })).total).toBe(1);
    expect(
      (await call('search_in_project', { project_id: 'bookshop', query: 'rsync' })).matches,
    ).toHaveLength(1);
  },
);
