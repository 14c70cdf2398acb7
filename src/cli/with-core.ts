import type { Command } from 'commander';
import { Core, type CoreOptions } from '../mcp/core.ts';

/** Runs a command on a core whose settings are valid, and closes it afterwards. */
export async function withCore(
  command: Command,
  work: (core: Core) => void | Promise<void>,
  options: Pick<CoreOptions, 'flags' | 'folders'> = {},
): Promise<void> {
  const core = new Core({
    ...options,
    environment: process.env,
    configFile: command.optsWithGlobals<{ config?: string }>().config,
    openStore: async (storeOptions) => new (await import('conf')).default(storeOptions),
  });
  try {
    core.settings.assertValid();
    await work(core);
  } finally {
    await core.close();
  }
}

/** Resolves when the owner or the system asks the process to end. */
export function interrupted(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => resolve());
  });
}
