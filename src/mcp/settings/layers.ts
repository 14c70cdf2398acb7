import { dirname } from 'node:path';
import { parse as parseEnv } from 'dotenv';
import * as z from 'zod';
import { StewardError } from '../errors.ts';
import { parseJsonc } from '../jsonc.ts';
import { readOwnerFile } from '../storage/owner-file.ts';
import { describeSetting, type Layer, settingNames } from './resolve.ts';

/** OppenSteward-MCP's files may hold these. They have no effect. */
const retiredKey = /scan|^tunnel_profile$/;

export function readEnvFile(file: string): Layer {
  const text = readOwnerFile(file) ?? '';
  refuseLostExclusions(text, file);
  const values = text ? parseEnv(text) : {};
  return { kind: 'env-file', label: file, base: dirname(file), values };
}

/** Other programs' lines may share the file, so only one that means to exclude and would not is refused. */
function refuseLostExclusions(text: string, file: string): void {
  const lines = text.split(/\r\n?|\n/);
  const meant = [...lines.entries()].filter(([, line]) => /^[^#=]*OP+EN_EXCL/i.test(line));
  const lost = meant.find(([, line]) => !('OPPEN_EXCLUDE_ROOTS' in parseEnv(line))) ?? meant[1];
  if (!lost) return;
  throw new StewardError(
    'invalid_settings',
    `${file}, line ${lost[0] + 1}: write all exclusions in one OPPEN_EXCLUDE_ROOTS=["…", "…"].`,
  );
}

export function readSettingsFile(file: string): Layer {
  return settingsLayer(file, parseSettingsText(readOwnerFile(file) ?? '{}', file));
}

export function settingsLayer(file: string, values: Record<string, unknown>): Layer {
  return { kind: 'settings-file', label: file, base: dirname(file), values };
}

export function parseSettingsText(text: string, file: string): Record<string, unknown> {
  const document = parseJsonc(text, file);
  const values = z.record(z.string(), z.unknown()).safeParse(document.value);
  if (!values.success) throw new StewardError('invalid_settings', `${file} must hold a JSON object.`);

  // A misspelt exclusion would share what the owner meant to hide, so no key is passed over.
  const unknown = Object.keys(values.data).find((key) => !isStorable(key) && !retiredKey.test(key));
  if (unknown === undefined) return values.data;
  throw new StewardError(
    'invalid_settings',
    `${file}, line ${document.lineOf([unknown])}: "${unknown}" is not a setting that this file can hold.`,
  );
}

export function isStorable(key: string): boolean {
  return settingNames.some((name) => name === key && !describeSetting(name).environmentOnly);
}
