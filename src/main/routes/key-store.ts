import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { safeStorage } from 'electron';
import { readOwnerFile, writeOwnerFile } from '../../mcp/storage/owner-file.ts';

const places = ['keyring', 'file'] as const;
type Place = (typeof places)[number];

const fileOf = (stateFolder: string, place: Place): string =>
  join(stateFolder, place === 'keyring' ? 'tunnel-key.encrypted' : 'tunnel-key.txt');

/** How the runtime key is protected, if one is saved. Asking does not touch the keyring. */
export function keyPlace(stateFolder: string): Place | null {
  return places.find((place) => existsSync(fileOf(stateFolder, place))) ?? null;
}

export async function readKey(stateFolder: string): Promise<string | undefined> {
  if (keyPlace(stateFolder) !== 'keyring') return readOwnerFile(fileOf(stateFolder, 'file'))?.trim();
  const encrypted = readFileSync(fileOf(stateFolder, 'keyring'));
  return hasAsyncKeyring()
    ? (await safeStorage.decryptStringAsync(encrypted)).result
    : safeStorage.decryptString(encrypted);
}

export async function saveKey(stateFolder: string, key: string): Promise<void> {
  const encrypted = await encrypt(key).catch(() => null);
  writeOwnerFile(fileOf(stateFolder, encrypted ? 'keyring' : 'file'), encrypted ?? key);
  rmSync(fileOf(stateFolder, encrypted ? 'file' : 'keyring'), { force: true });
}

export function forgetKey(stateFolder: string): void {
  for (const place of places) rmSync(fileOf(stateFolder, place), { force: true });
}

async function encrypt(key: string): Promise<Buffer | null> {
  const encrypted = hasAsyncKeyring()
    ? await safeStorage.encryptStringAsync(key)
    : safeStorage.encryptString(key);
  // On Linux this prefix marks Chromium's built-in password, which protects nothing.
  return process.platform === 'linux' && encrypted.toString('latin1', 0, 3) === 'v10' ? null : encrypted;
}

/** Electron 33, on which the window's tests run, has only the calls that later versions deprecate. */
function hasAsyncKeyring(): boolean {
  return 'encryptStringAsync' in safeStorage;
}
