import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'electron-vite';

/** Electron's package downloads its binary when it is first required. */
function findElectron(): string | undefined {
  try {
    const binary: string = createRequire(import.meta.url)('electron');
    return existsSync(binary) ? binary : undefined;
  } catch {
    return undefined;
  }
}

const electron = findElectron();
if (!electron) {
  console.error(`
The desktop app cannot start: Electron's binary could not be downloaded from GitHub.
Check the network or proxy and run \`npm start\` again, or serve a folder without the app:

  npm run steward -- serve examples/bookshop
`);
  process.exit(1);
}

await build({ logLevel: 'warn' });
// Some editors' terminals set this variable, and with it Electron starts as plain Node.
const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
process.exit(spawnSync(electron, ['.', ...process.argv.slice(2)], { stdio: 'inherit', env }).status ?? 1);
