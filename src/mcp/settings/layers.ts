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
  const text = readOwnerFile(file);
  const values = text ? parseEnv(text) : {};
  // Other programs' variables may share this file, so only a near miss of the exclusions is refused.
  const misspelt = Object.keys(values).find(
    (key) => /^OP+EN_EXCL/i.test(key) && key !== 'OPPEN_EXCLUDE_ROOTS',
  );
  if (misspelt)
    throw new StewardError(
      'invalid_settings',
      `${misspelt} in ${file} is not a setting; write OPPEN_EXCLUDE_ROOTS.`,
    );
  return { kind: 'env-file', label: file, base: dirname(file), values };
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
