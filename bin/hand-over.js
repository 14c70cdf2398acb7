import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants } from 'node:os';
import { join } from 'node:path';

const program = join('node', 'bin', process.platform === 'win32' ? 'node.exe' : 'node');
const packageFolders = createRequire(import.meta.url).resolve.paths('node') ?? [];
const node = packageFolders.map((folder) => join(folder, program)).find(existsSync);

if (!node || node === process.execPath) {
  console.error(
    `steward: Node ${process.versions.node} is too old. Use Node 24, or install Steward again with install scripts and optional dependencies allowed.`,
  );
  process.exit(1);
}

const child = spawn(node, process.argv.slice(1), { stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
