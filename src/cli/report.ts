import type { Command } from 'commander';

export const jsonOption = ['--json', 'print JSON'] as const;

/** Prints the data if `--json` was given, and otherwise the lines. */
export function report(command: Command, data: unknown, lines: readonly string[]): void {
  const asJson = command.optsWithGlobals<{ json?: boolean }>().json;
  // Names come from folders and clients, and must not steer the terminal.
  console.log(
    asJson ? JSON.stringify(data, null, 2) : lines.map((line) => line.replace(/\p{Cc}/gu, '?')).join('\n'),
  );
}
