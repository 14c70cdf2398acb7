import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hiddenFlag, type LoginItem } from './login-item.ts';

/** An XDG autostart entry in `configHome` that runs `command`. */
export function linuxLoginItem(configHome: string, command: string[]): LoginItem {
  const folder = join(configHome, 'autostart');
  const file = join(folder, 'steward.desktop');
  // Desktops switch an entry off by adding one of these lines, and keep the file.
  const switchedOff = /^(Hidden\s*=\s*true|X-GNOME-Autostart-enabled\s*=\s*false)\s*$/m;
  return {
    isEnabled: () => existsSync(file) && !switchedOff.test(readFileSync(file, 'utf8')),
    setEnabled(enabled) {
      if (!enabled) return rmSync(file, { force: true });
      const exec = [...command.map(quote), hiddenFlag].join(' ');
      mkdirSync(folder, { recursive: true });
      writeFileSync(file, `[Desktop Entry]\nType=Application\nName=Steward\nExec=${exec}\nTerminal=false\n`);
    },
  };
}

/** The Desktop Entry format escapes twice: once for the argument, then for the value that holds it. */
function quote(argument: string): string {
  const quoted = `"${argument.replace(/["`$\\]/g, '\\$&')}"`;
  return quoted.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll('%', '%%');
}
