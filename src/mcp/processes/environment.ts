export type Environment = Record<string, string | undefined>;

/** What any program needs in order to start, on each system. None of it is secret. */
const basics = [
  ...['PATH', 'HOME', 'USER', 'LOGNAME', 'LANG', 'LC_ALL', 'LC_CTYPE', 'TZ', 'TMPDIR', 'XDG_RUNTIME_DIR'],
  ...['SYSTEMROOT', 'SYSTEMDRIVE', 'WINDIR', 'COMSPEC', 'PATHEXT', 'TEMP', 'TMP'],
  ...['USERPROFILE', 'APPDATA', 'LOCALAPPDATA', 'PROGRAMDATA', 'PROGRAMFILES'],
];

/** The system's basics and the `extra` names (given in upper case, matched in any), and nothing else. */
export function allowedEnvironment(source: Environment, extra: readonly string[] = []): Environment {
  const allowed = new Set([...basics, ...extra]);
  return Object.fromEntries(Object.entries(source).filter(([name]) => allowed.has(name.toUpperCase())));
}
