#!/usr/bin/env node
import { runBundle } from './bundle.js';

// better-sqlite3 crashes a Node without N-API 10, so an older one hands over to the Node that npm installed
// beside Steward. The desktop app brings a runtime of its own.
if (Number(process.versions.napi) < 10 && !process.versions.electron) {
  await import('./hand-over.js');
} else {
  runBundle();
  // This halves a long-lived server's memory. It waits, because V8 drops cached bytecode once a flag changes.
  setTimeout(async () => (await import('node:v8')).setFlagsFromString('--optimize-for-size'), 100).unref();
}
