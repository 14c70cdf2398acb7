import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { linuxLoginItem } from '../../src/main/login-item/linux.ts';
import { macLoginItem, windowsLoginItem } from '../../src/main/login-item/native.ts';
import { tempFolder } from '../support/temp.ts';

describe('on Linux', () => {
  function enabled(command) {
    const home = tempFolder();
    const item = linuxLoginItem(home, command);
    item.setEnabled(true);
    return { item, file: join(home, 'autostart/steward.desktop') };
  }

  test('an autostart entry starts the app hidden, until it is switched off', () => {
    const { item, file } = enabled(['/opt/Steward/steward-desktop']);
    expect(readFileSync(file, 'utf8')).toContain('Exec="/opt/Steward/steward-desktop" --hidden\n');
    expect(item.isEnabled()).toBe(true);
    item.setEnabled(false);
    expect(item.isEnabled()).toBe(false);
  });

  test('a path with spaces and reserved characters stays one argument', () => {
    const { file } = enabled(['/my apps/100% "$a"\\b\n.AppImage']);
    expect(readFileSync(file, 'utf8')).toContain(
      String.raw`Exec="/my apps/100%% \\"\\$a\\"\\\\b\n.AppImage" --hidden`,
    );
  });

  test.each(['Hidden=true', 'X-GNOME-Autostart-enabled=false'])(
    "the desktop's own %s is seen, and can be undone",
    (line) => {
      const { item, file } = enabled(['/steward']);
      appendFileSync(file, `${line}\n`);
      expect(item.isEnabled()).toBe(false);
      item.setEnabled(true);
      expect(item.isEnabled()).toBe(true);
    },
  );
});

/** Keeps one entry, and like Windows finds it only by the same path and arguments. */
function system(reports) {
  const key = ({ path, args } = {}) => JSON.stringify([path, args]);
  const app = {
    saved: undefined,
    setLoginItemSettings(settings) {
      app.saved = settings;
    },
    getLoginItemSettings: (query) => ({
      openAtLogin: Boolean(app.saved?.openAtLogin) && key(query) === key(app.saved),
      ...reports,
    }),
  };
  return app;
}

test('on Windows the entry starts hidden, and is found again', () => {
  const app = system({ executableWillLaunchAtLogin: true });
  const item = windowsLoginItem(app, ['C:\\Steward.exe']);
  item.setEnabled(true);
  expect(app.saved).toEqual({ openAtLogin: true, path: 'C:\\Steward.exe', args: ['--hidden'] });
  expect(item.isEnabled()).toBe(true);
});

test('on Windows an entry that Task Manager disabled counts as off', () => {
  const item = windowsLoginItem(system({ executableWillLaunchAtLogin: false }), ['C:\\Steward.exe']);
  item.setEnabled(true);
  expect(item.isEnabled()).toBe(false);
});

test('on macOS an item that awaits approval names the setting to change', () => {
  expect(() => macLoginItem(system({ status: 'requires-approval' })).setEnabled(true)).toThrow('Login Items');
  const item = macLoginItem(system({ status: 'enabled' }));
  item.setEnabled(true);
  expect(item.isEnabled()).toBe(true);
});
