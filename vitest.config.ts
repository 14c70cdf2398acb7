import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'test/support/build-cli.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'core', include: ['test/**/*.test.ts'], exclude: ['test/clients/**'] } },
      // Other people's MCP clients and the conformance suite, against the built command.
      { extends: true, test: { name: 'clients', include: ['test/clients/**/*.test.ts'] } },
    ],
  },
});
