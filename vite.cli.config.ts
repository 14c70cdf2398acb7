import { defineConfig } from 'vite';

// One bundle starts several times faster than a tree of packages. Only native code stays outside.
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  ssr: { noExternal: true, external: ['better-sqlite3', '@vscode/ripgrep'] },
  build: {
    ssr: 'src/cli/index.ts',
    outDir: 'out/cli',
    target: 'node20',
    minify: true,
  },
});
