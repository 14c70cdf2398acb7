import type { Layout } from './layout.ts';

export const plainLayout: Layout = {
  skill: 'plain',
  version: null,
  registry: null,
  memory: null,
  attention: null,
  indexStyle: 'headed',
  discussions: '.steward/Discussion',
  recordFolders: [
    'doc/adr',
    'docs/adr',
    'docs/adrs',
    'docs/decisions',
    'docs/architecture/decisions',
    'doc/architecture/decisions',
    'adr',
    'decisions',
    'architecture-decision-records',
  ],
  noteFolders: ['docs/memory', 'memory-bank'],
};
