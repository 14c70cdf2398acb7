import { once } from 'node:events';
import type { Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { type Caller, unrestrictedCaller } from '../access/caller.ts';
import type { Emitter } from '../emitter.ts';
import type { Log } from '../log.ts';
import type { Gate } from '../tools/gate.ts';
import { createMcpServer } from './mcp-server.ts';

function stdioCaller(clientName?: string): Caller {
  return unrestrictedCaller(
    clientName?.replace(/\p{C}+/gu, ' ').slice(0, 100) || 'Local client',
    'stdio',
    null,
  );
}

/** Serves one client until it closes the input, telling it whenever the tool list changes. */
export async function serveOverStdio(gate: Gate, sharingChanged: Emitter, log: Log): Promise<void> {
  let server: Server | undefined;
  let fetched: string | undefined;
  gate.toolsFetched.on(({ names }) => {
    fetched = names.join();
  });
  const stopTelling = sharingChanged.on(() => {
    if (fetched === undefined || fetched === gate.toolNames(stdioCaller()).join()) return;
    fetched = gate.toolNames(stdioCaller()).join();
    server?.sendToolListChanged().catch(() => {});
  });

  const factory = (): Server => {
    server = createMcpServer(gate, stdioCaller, true);
    return server;
  };
  // The SDK's messages can quote a request, which may hold a document.
  const connection = serveStdio(factory, {
    onerror: (error) => log.warn(`A message was refused (${error.name}).`),
  });
  await Promise.race([once(process.stdin, 'end'), once(process.stdin, 'close')]).catch(() => {});
  stopTelling();
  await connection.close();
}
