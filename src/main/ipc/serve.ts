import { ipcMain } from 'electron';
import { messageOf, StewardError } from '../../mcp/errors.ts';
import type { Host } from '../host.ts';
import type { Call } from './call.ts';
import { calls } from './table.ts';
import type { Reply } from './types.ts';

const callsByName = new Map<unknown, Call>(Object.entries(calls));

/** Answers the window's calls. An error travels as a value, since Electron would strip its code. */
export function serveCalls(host: Host): void {
  ipcMain.handle('call', async ({ senderFrame }, name: unknown, input: unknown): Promise<Reply<unknown>> => {
    try {
      if (!host.window.owns(senderFrame))
        throw new StewardError('not_allowed', "Only Steward's window may ask.");
      const call = callsByName.get(name);
      if (!call) throw new StewardError('not_found', `There is no call named ${String(name)}.`);
      return { ok: true, value: await call.run(input, host) };
    } catch (error) {
      if (error instanceof StewardError) return { ok: false, code: error.code, message: error.message };
      host.core.log.error(`${String(name)} failed: ${messageOf(error)}`);
      return { ok: false, code: 'internal', message: messageOf(error) };
    }
  });
}
