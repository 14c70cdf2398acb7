import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { type AfterPackContext, Arch } from 'electron-builder';

/**
 * Tests may pack another Electron and a SQLite built for it into a plain folder. An installer or an
 * archive holds only the official Electron that package.json names, and the published SQLite binary.
 */
export default function guardRelease({
  targets,
  packager,
  appOutDir,
  arch,
  electronPlatformName,
}: AfterPackContext): void {
  if (targets.every(({ name }) => name === 'dir')) return;

  const official: string = createRequire(import.meta.url)('electron/package.json').version;
  const packed = packager.info.framework.version;
  const modules = join(packager.getResourcesDir(appOutDir), 'app.asar.unpacked/node_modules');
  const ripgrep = `@vscode/ripgrep-${electronPlatformName}-${Arch[arch]}`;
  const faults = [
    packager.config.electronDist && "Electron comes from `electronDist`, not from Electron's release.",
    packed !== official && `Electron is ${packed}, not ${official}.`,
    existsSync(join(modules, 'better-sqlite3/build')) && 'SQLite was compiled locally. Run `npm ci` first.',
    !existsSync(join(modules, ripgrep)) && `${ripgrep} is missing. Build on that system and architecture.`,
  ].filter(Boolean);
  if (faults.length > 0) throw new Error(`This build must not be released. ${faults.join(' ')}`);
}
