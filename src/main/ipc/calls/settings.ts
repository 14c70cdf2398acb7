import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { shell } from 'electron';
import * as z from 'zod';
import { StewardError } from '../../../mcp/errors.ts';
import type { SettingName } from '../../../mcp/settings/schema.ts';
import type { SettingsChange, SettingsStore } from '../../../mcp/settings/settings-store.ts';
import { applyImport, planImport } from '../../import/plan.ts';
import { lockOf } from '../../setting-lock.ts';
import { defineCall } from '../call.ts';
import { diskPath } from '../inputs.ts';

/** The settings that the window sees and changes. No secret is among them, nor any program to run. */
const shown = z.enum([
  'language',
  'port',
  'route',
  'public_url',
  'discussion_mode',
  'exclude_roots',
  'skill_root',
] satisfies SettingName[]);

async function update(settings: SettingsStore, change: SettingsChange): Promise<void> {
  const { sources } = settings.snapshot();
  const [lock] = shown.options.flatMap((name) => (name in change && lockOf(sources[name])) || []);
  if (lock)
    throw new StewardError(
      'conflict',
      `${lock.name} in ${lock.file ?? 'the environment'} fixes this setting. Change it there.`,
    );
  await settings.update(change);
}

/** A list that does not parse reads as empty, and writing that back would lose its exclusions. */
function excludedBesides(settings: SettingsStore, folders: string[]): string[] {
  settings.assertValid();
  return settings.values.exclude_roots.filter((root) => !folders.includes(root));
}

export const settingsCalls = {
  'settings:get': defineCall(z.void(), (_, { core }) => {
    const { values, sources } = core.settings.snapshot();
    const { language, port, route, public_url, discussion_mode, exclude_roots, skill_root } = values;
    return {
      values: { language, port, route, public_url, discussion_mode, exclude_roots, skill_root },
      locks: Object.fromEntries(shown.options.map((name) => [name, lockOf(sources[name])] as const)),
    };
  }),
  'settings:update': defineCall(z.partialRecord(shown, z.unknown()), (change, { core }) =>
    update(core.settings, change),
  ),
  'settings:exclude': defineCall(z.array(diskPath), (folders, { core: { settings } }) =>
    update(settings, { exclude_roots: [...excludedBesides(settings, folders), ...folders] }),
  ),
  'settings:stop-excluding': defineCall(diskPath, (folder, { core: { settings } }) =>
    update(settings, { exclude_roots: excludedBesides(settings, [folder]) }),
  ),

  'settings:launches-at-login': defineCall(z.void(), (_, { loginItem }) => loginItem.isEnabled()),
  'settings:launch-at-login': defineCall(z.boolean(), (enabled, { loginItem, changed }) => {
    loginItem.setEnabled(enabled);
    changed.emit();
  }),

  'settings:plan-import': defineCall(diskPath, (folder, { core }) => planImport(core, folder)),
  'settings:import': defineCall(
    z.object({ folder: diskPath, digest: z.string() }),
    ({ folder, digest }, { core }) => applyImport(core, folder, digest),
  ),

  'settings:open-logs': defineCall(z.void(), async (_, { core }) => {
    const folder = dirname(core.logFile);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const failure = await shell.openPath(folder);
    if (failure) throw new StewardError('unavailable', `${folder} cannot be opened: ${failure}`);
  }),
};
