#!/usr/bin/env node
import module from 'node:module';

// better-sqlite3 crashes a Node without N-API 10, so an older one hands over to the Node that npm installed
// beside Steward. The desktop app brings a runtime of its own.
if (Number(process.versions.napi) < 10 && !process.versions.electron) {
  await import('./hand-over.js');
} else {
  module.enableCompileCache?.();
  await import('../out/cli/index.js');
}
