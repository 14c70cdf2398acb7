import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

const clientInfo = { name: 'build', version: '1' };
const opening = [
  { id: 1, method: 'initialize', params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo } },
  { method: 'notifications/initialized' },
  { id: 2, method: 'tools/list' },
];

/** Starts the new bundle as a client would, for the bytecode that bin/bundle.js loads. */
const saveBytecode: Plugin = {
  name: 'save-bytecode',
  writeBundle() {
    const state = mkdtempSync(join(tmpdir(), 'steward-build-'));
    try {
      execFileSync(process.execPath, ['scripts/save-bytecode.js', 'stdio', state], {
        input: opening.map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`).join(''),
        env: { OPPEN_STATE_DIR: join(state, 'state') },
      });
    } finally {
      rmSync(state, { recursive: true, force: true });
    }
  },
};

// One CommonJS bundle starts several times faster than a tree of modules. Only native code stays outside.
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  plugins: [saveBytecode],
  resolve: { alias: { '@modelcontextprotocol/server/_shims': resolve('scripts/sdk-shims.ts') } },
  ssr: { noExternal: true, external: ['better-sqlite3', '@vscode/ripgrep'] },
  build: {
    ssr: true,
    outDir: 'out/cli',
    target: 'node20',
    minify: true,
    rolldownOptions: {
      input: ['src/cli/index.ts', 'src/mcp/search/index-thread.ts'],
      // V8 keeps a source in memory, at twice the size if it has one wide character.
      output: {
        format: 'cjs',
        charset: 'ascii',
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name]-[hash].cjs',
      },
    },
  },
});
