import * as z from 'zod';
import {
  type ParsedSettings,
  type SettingInfo,
  type SettingName,
  settingInfo,
  settingsShape,
} from './schema.ts';

export type SourceKind = 'flag' | 'environment' | 'env-file' | 'settings-file';

/** One place that values come from. */
export interface Layer {
  kind: SourceKind;
  /** How a message names the place. */
  label: string;
  /** Where its relative paths start. */
  base: string;
  values: Readonly<Record<string, unknown>>;
}

export interface Source {
  kind: SourceKind;
  label: string;
  /** The variable or key that gave the value. */
  name: string;
}

export interface Resolved {
  parsed: ParsedSettings;
  /** Absent for a default. */
  sources: Partial<Record<SettingName, Source>>;
  /** A sentence for each value that was refused. Such a setting has its default. */
  problems: string[];
}

let base = '';
const schema = z.object(settingsShape(() => base));

export const settingNames: SettingName[] = schema.keyof().options;

export function describeSetting(name: SettingName): SettingInfo {
  return settingInfo.get(schema.shape[name]) ?? { variables: [], meaning: name, expected: 'a value' };
}

/** Takes each setting from the first layer that has it. */
export function resolveSettings(layers: readonly Layer[]): Resolved {
  const resolved: Resolved = { parsed: schema.parse({}, { jitless: true }), sources: {}, problems: [] };
  for (const name of settingNames) {
    const found = layers.flatMap((layer) => lookUp(name, layer))[0];
    if (!found) continue;
    const { layer, key } = found;
    resolved.sources[name] = { kind: layer.kind, label: layer.label, name: key };
    base = layer.base;
    const result = schema.shape[name].safeParse(layer.values[key]);
    // The message leaves the value out, because it may be a secret.
    if (result.success) Object.assign(resolved.parsed, { [name]: result.data });
    else resolved.problems.push(`${key} in ${layer.label} must be ${describeSetting(name).expected}.`);
  }
  return resolved;
}

function lookUp(name: SettingName, layer: Layer): { layer: Layer; key: string }[] {
  const keys =
    layer.kind === 'flag' || layer.kind === 'settings-file' ? [name] : describeSetting(name).variables;
  return keys.filter((key) => (layer.values[key] ?? '') !== '').map((key) => ({ layer, key }));
}
