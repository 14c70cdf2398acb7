import { createRequire } from 'node:module';
import { Arch } from 'electron-builder';
import { expect, test } from 'vitest';
import guardRelease from '../../scripts/release-guard.ts';
import { tempFolder } from '../support/temp.ts';

const official = createRequire(import.meta.url)('electron/package.json').version;
const modules = 'app.asar.unpacked/node_modules';
const testAddon = { [`${modules}/better-sqlite3/build/Release/better_sqlite3.node`]: '' };

function pack({ targets = ['deb'], version = official, config = {}, arch = Arch.x64, files = {} }) {
  const resources = tempFolder({ [`${modules}/@vscode/ripgrep-linux-x64/bin/rg`]: '', ...files });
  const packager = { config, info: { framework: { version } }, getResourcesDir: () => resources };
  return () =>
    guardRelease({
      targets: targets.map((name) => ({ name })),
      packager,
      arch,
      electronPlatformName: 'linux',
    });
}

test('the official Electron with the published binaries may be released', () => {
  expect(pack({})).not.toThrow();
});

test.each([
  [{ config: { electronDist: '/elsewhere' } }, 'electronDist'],
  [{ version: '33.2.1' }, 'Electron is 33.2.1'],
  [{ files: testAddon }, 'SQLite was compiled locally'],
  [{ files: testAddon, targets: ['dir', 'tar.gz'] }, 'SQLite was compiled locally'],
  [{ arch: Arch.arm64 }, 'ripgrep-linux-arm64 is missing'],
])('%j may not', (build, fault) => {
  expect(pack(build)).toThrow(fault);
});

test('a plain folder may hold the test runtime', () => {
  expect(pack({ targets: ['dir'], version: '33.2.1', files: testAddon })).not.toThrow();
});
