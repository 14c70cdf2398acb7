import type { Command } from 'commander';
import type { CheckReport, Hop } from '../../mcp/check/connection-check.ts';
import { jsonOption, report } from '../report.ts';
import { withCore } from '../with-core.ts';

const titles: Record<Hop, string> = {
  projects: 'Projects',
  listener: 'Local listener',
  route: 'Remote route',
  discovery: 'Sign-in discovery',
  call: 'MCP call',
};

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('walk each hop to a running Steward as a client would, and name the first that fails')
    .option(...jsonOption)
    .action((_options: unknown, command: Command) =>
      withCore(command, async (core) => {
        const result = await core.checkConnection();
        report(command, result, linesOf(result));
        if (!result.ok) process.exitCode = 1;
      }),
    );
}

function linesOf({ ok, route, url, hops }: CheckReport): string[] {
  const lines = hops.flatMap((result) => {
    const line = `${result.state.padEnd(8)} ${titles[result.hop]}`;
    if (result.state !== 'failed') return line;
    const { finding } = result;
    const detail = 'detail' in finding && finding.detail ? ` (${finding.detail})` : '';
    return [line, `         ${finding.message}${detail}`];
  });
  if (!ok) return lines;
  if (url.startsWith('https:')) return [...lines, '', `Clients can connect at ${url}`];
  const rest =
    route === 'tunnel'
      ? 'The tunnel is connected; only ChatGPT can call through it.'
      : 'ChatGPT needs a remote route.';
  return [...lines, '', `Clients on this computer can connect at ${url}`, rest];
}
