import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

const license = { fileName: 'third-party-licenses.md' };

// Only `dependencies` in package.json, which are the two native packages, stay outside the bundles.
export default defineConfig({
  main: {
    build: {
      target: 'node20',
      minify: true,
      license,
      lib: { entry: ['src/main/index.ts', 'src/mcp/search/index-thread.ts'] },
    },
  },
  preload: {
    // A sandboxed preload script cannot be an ES module.
    build: { target: 'node20', lib: { entry: 'src/main/preload.ts', formats: ['cjs'] } },
  },
  renderer: {
    plugins: [react(), tailwindcss()],
    build: { target: 'chrome130', minify: true, license, assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
  },
});
