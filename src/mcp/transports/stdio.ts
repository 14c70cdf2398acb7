import { setTimeout } from 'node:timers/promises';
import type { Server } from '@modelcontextprotocol/server';
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import { type Caller, unrestrictedCaller } from '../access/caller.ts';
import { Emitter } from '../emitter.ts';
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

const lastAnswersMs = 2000;

/** A script may close the input right after its last request, and the SDK would drop the answers. */
class PatientTransport extends StdioServerTransport {
  readonly closed = new Emitter();
  readonly #gate: Gate;

  constructor(gate: Gate) {
    super();
    this.#gate = gate;
  }

  override async close(): Promise<void> {
    // The last request may not have reached the gate yet.
    await setTimeout(5);
    await this.#gate.drained(lastAnswersMs);
    await super.close();
    this.closed.emit();
  }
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
  const transport = new PatientTransport(gate);
  // The SDK's messages can quote a request, which may hold a document.
  serveStdio(factory, { transport, onerror: (error) => log.warn(`A message was refused (${error.name}).`) });
  await new Promise<void>((resolve) => transport.closed.on(resolve));
  stopTelling();
}
