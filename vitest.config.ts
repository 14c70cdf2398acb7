import { defineConfig } from 'vitest/config';

// These run stand-ins that are sh scripts, or rely on signals.
const posixOnly = [
  'test/cli/tunnel.test.ts',
  'test/mcp/routes/{find-client,orphans,tailscale,tailscale-service,tunnel,tunnel-problems}.test.ts',
];
const exclude = ['test/clients/**', ...(process.platform === 'win32' ? posixOnly : [])];

export default defineConfig({
  test: {
    globalSetup: 'test/support/build-cli.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'core', include: ['test/**/*.test.ts'], exclude } },
      // Other people's MCP clients and the conformance suite, against the built command.
      { extends: true, test: { name: 'clients', include: ['test/clients/**/*.test.ts'] } },
    ],
  },
});
