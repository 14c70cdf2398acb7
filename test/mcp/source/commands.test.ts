import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startMark } from '../../../src/mcp/processes/start-mark.ts';
import { throughCmd } from '../../../src/mcp/source/commands/launch.ts';
import { Transcript } from '../../../src/mcp/source/commands/transcript.ts';
import { stdioClient } from '../../support/clients.ts';
import { git, keyOf, maskedKey, sourceProject, sourceRepository } from '../../support/git.ts';
import { canary } from '../../support/projects.ts';
import { owner } from '../../support/steward.ts';
import { writeTree } from '../../support/tree.ts';

const tool = 'run_project_command_from_allowlist';
const command = 'node job.cjs';
const patiently = { timeout: 30_000 };

function withJob(script: string, environment = {}, more: string[] = []) {
  const project = sourceProject({ 'job.cjs': script }, { commands: [command, ...more] }, environment);
  return { ...project, run: (line = command) => project.ask(tool, { command: line }) };
}

/** Three generations that ignore a request to end. Each notes its ID, and gives up after two minutes. */
const family = `
  const generation = Number(process.argv[2] ?? 0);
  process.on('SIGTERM', () => {});
  require('node:fs').appendFileSync('pids', process.pid + ' ');
  if (generation < 2) require('node:child_process').fork(__filename, [generation + 1]);
  setTimeout(process.exit, 120_000);`;

async function familyOf(app: string) {
  const pids = () => readFileSync(join(app, 'pids'), 'utf8').trim().split(' ').map(Number);
  await vi.waitFor(() => expect(pids()).toHaveLength(3), patiently);
  const living = async () => (await Promise.all(pids().map(startMark))).filter(Boolean);
  return { living, ended: () => expect.poll(living, patiently).toEqual([]) };
}

describe('a command', () => {
  test('must equal an allowed line, and gets no shell', async () => {
    const line = `${command} "a b" $HOME * ; touch mark`;
    const { app, run, refused, call } = withJob(
      'console.log(process.argv.slice(2).join("|")); process.exitCode = 3',
      {},
      [line],
    );
    for (const other of [`${command} x`, `${command}; id`, ` ${command}`, 'npm test', 'git status']) {
      expect(await refused(tool, { command: other })).toContain(`use exactly one of ["${command}"`);
    }
    expect(await run(line)).toMatchObject({
      running: false,
      exit_code: 3,
      timed_out: false,
      output: 'a b|$HOME|*|;|touch|mark\n',
    });
    expect(existsSync(join(app, 'mark'))).toBe(false);
    expect((await call('list_allowed_repositories')).repositories).toMatchObject([
      { name: 'app', commands: [command, line] },
    ]);
  });

  test('needs the source level, the switch and the scope, and is not marked read-only', async () => {
    const { app, root, core, register, refused, refusal } = withJob('');
    const narrow = { ...owner, scopes: ['source:read'] };
    expect(await refusal(tool, { project_id: 'app', command }, narrow)).toContain('lacks commands:run');
    expect(core.gate.listTools(owner).find(({ name }) => name === tool).annotations.readOnlyHint).toBe(false);
    const other = { path: writeTree(root('other'), {}), share: 'source', commands: true };
    for (const entry of [{ commands: [command] }, { share: 'source' }]) {
      register([{ path: app, ...entry }, other]);
      expect(await refused(tool, { command })).toContain('not shared with commands:run');
    }
  });

  test("gets none of Steward's secrets, and its output is masked and plain", async () => {
    const coloured = JSON.stringify(`\x1b[31m${keyOf('a').replace('proj', 'proj\x1b[0m')}`);
    const { run } = withJob(`console.log(JSON.stringify(process.env)); console.error(${coloured})`);
    for (const name of ['CONTROL_PLANE_API_KEY', 'MCP_AUTH_TOKEN', 'ELECTRON_RUN_AS_NODE'])
      vi.stubEnv(name, canary);
    const { output, masked } = await run();
    expect(output).toMatch(/"PATH"/i);
    expect(output).not.toContain(canary);
    expect(output.split('\n')).toContain(maskedKey);
    expect(masked).toBe(true);
  });

  test.runIf(process.platform !== 'win32')(
    "of the built-in list runs the project's tests and wrapper, and filters git",
    async () => {
      const { app, ask } = sourceRepository(
        {
          'package.json': '{"scripts":{"test":"echo passed"}}',
          mvnw: '#!/bin/sh\necho wrapper $1\n',
          npm: '#!/bin/sh\necho impostor',
          '.env': '1',
          a: '1\n',
        },
        { commands: true },
      );
      writeTree(app, { '.env': canary, a: '2\n', '.npmrc': 'update-notifier=false' });
      for (const name of ['mvnw', 'npm']) chmodSync(join(app, name), 0o755);
      vi.stubEnv('PATH', `.:${process.env.PATH}`);
      const output = async (line: string) => (await ask(tool, { command: line })).output;
      expect(await output('npm test')).toMatch(/^passed$/m);
      expect(await output('./mvnw test')).toBe('wrapper test\n');
      expect(await output('git status')).toBe('On branch main\nmodified: a\nmodified: mvnw\nmodified: npm\n');
      git(app, 'add', 'a', 'mvnw');
      writeTree(app, { a: '3\n' });
      expect(await output('git status')).toContain('modified (partly staged): a\nmodified (staged): mvnw\n');
      expect(await output('git diff')).toBe((await ask('get_git_diff')).diff);
    },
  );

  test('that is not installed says so, and blocks no other', async () => {
    const { refused, run } = withJob('', {}, ['no-such-program test']);
    expect(await refused(tool, { command: 'no-such-program test' })).toContain(
      'no-such-program is not installed',
    );
    expect((await run()).exit_code).toBe(0);
  });

  test('that prints a gigabyte costs bounded memory', async () => {
    const { run } = withJob(`
      const block = Buffer.alloc(1 << 20, 'filler\\n');
      console.log('first');
      require('node:stream').Readable.from([...Array(1024).fill(block), 'last']).pipe(process.stdout);`);
    const before = process.resourceUsage().maxRSS;
    const { output, truncated } = await run();
    expect(output).toMatch(/^first\n[^…]+…[^…]+last$/);
    expect([truncated, Buffer.byteLength(output) <= 120_000]).toEqual([true, true]);
    expect(process.resourceUsage().maxRSS - before).toBeLessThan(400 * 1024);
  });

  test('that is slow is collected by the same call, while others are answered', async () => {
    const { app, run, refused, listed } = withJob(
      `const fs = require('node:fs');
       fs.appendFileSync('starts', 'x');
       setInterval(() => fs.existsSync('go') && (console.log('done'), process.exit()), 20);`,
      {},
      ['node -v'],
    );
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    const first = run();
    await expect.poll(() => listed(), patiently).toContain('starts');
    vi.advanceTimersByTime(45_000);
    expect(await first).toMatchObject({ running: true, exit_code: null });
    expect(await refused(tool, { command: 'node -v' })).toContain('still running');
    writeTree(app, { go: '' });
    expect(await run()).toMatchObject({ running: false, exit_code: 0, output: 'done\n' });
    expect(readFileSync(join(app, 'starts'), 'utf8')).toBe('x');
    await run();
    expect(readFileSync(join(app, 'starts'), 'utf8')).toBe('xx');
  });
});

describe('a whole process tree ends', () => {
  test('at the time limit', async () => {
    const { app, run } = withJob(family, { MCP_COMMAND_TIMEOUT_MS: '20000' });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    const result = run();
    const { living, ended } = await familyOf(app);
    expect(await living()).toHaveLength(3);
    vi.advanceTimersByTime(20_000);
    expect(await result).toMatchObject({ running: false, timed_out: true, exit_code: null });
    await ended();
  });

  test.runIf(process.platform !== 'win32')('when the command itself exits', async () => {
    const { app, run } = withJob(`${family}
      if (generation === 0) setInterval(() => require('node:fs').readFileSync('pids', 'utf8').split(' ').length > 3 && process.exit(), 20);`);
    expect((await run()).exit_code).toBe(0);
    await (await familyOf(app)).ended();
  });

  test.each(['is cancelled', 'is switched off'])('when the call %s', async (how) => {
    const { app, core, register } = withJob(family);
    const cancel = new AbortController();
    const result = core.gate.callTool(owner, tool, { project_id: 'app', command }, cancel.signal);
    const { ended } = await familyOf(app);
    if (how === 'is cancelled') cancel.abort();
    else register([app]);
    core.projects.current();
    await result;
    await ended();
  });

  test('when the client goes away', async () => {
    const { app, environment } = withJob(family);
    const client = await stdioClient(environment);
    const result = client.callTool({ name: tool, arguments: { project_id: 'app', command } }).catch(() => {});
    const { ended } = await familyOf(app);
    await Promise.all([client.close(), result]);
    await ended();
  });
});

test('no cut of the output falls inside a credential', () => {
  const keys = Buffer.from(`${keyOf('q')} `.repeat(20_000));
  for (const [size, step] of [
    [2000, 2000],
    [100_000, 999],
    [keys.length, 1000],
    [keys.length, 65_536],
  ]) {
    const transcript = new Transcript(1024);
    const text = keys.subarray(0, size - (size % (maskedKey.length + 1)));
    for (let at = 0; at < text.length; at += step) transcript.add(text.subarray(at, at + step));
    expect(transcript.read()).toEqual({
      truncated: true,
      masked: true,
      output: expect.stringMatching(/^[* ]{256}\n\[…\]\n[* ]{761}$/),
    });
  }
});

test('a .cmd launcher gets its words quoted, and none that cmd.exe would expand', () => {
  const launcher = 'C:\\Program Files\\nodejs\\npm.cmd';
  expect(throughCmd(launcher, ['run', 'a&b']).args).toEqual([
    '/d',
    '/v:off',
    '/s',
    '/c',
    `""${launcher}" run "a&b""`,
  ]);
  expect(() => throughCmd(launcher, ['%PATH%'])).toThrow('cannot be given');
});
