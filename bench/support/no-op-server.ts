import { Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

// The protocol's floor: the same SDK, and a tool that does nothing.
serveStdio(() => {
  const server = new Server({ name: 'no-op', version: '1' }, { capabilities: { tools: {} } });
  server.setRequestHandler('tools/call', () => ({ content: [] }));
  return server;
});
