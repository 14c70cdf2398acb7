import { Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

// The protocol's floor: the same SDK, with a tool that does nothing and one that sends what it was last given.
let kept = {};

serveStdio(() => {
  const server = new Server({ name: 'no-op', version: '1' }, { capabilities: { tools: {} } });
  server.setRequestHandler('tools/call', ({ params }) => {
    if (params.name === 'keep') kept = params.arguments;
    if (params.name !== 'send') return { content: [] };
    return { content: [{ type: 'text', text: JSON.stringify(kept) }], structuredContent: kept };
  });
  return server;
});
