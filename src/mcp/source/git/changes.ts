/** A file as a commit, the index or the working tree has it. The working tree's has no ID. */
export interface Version {
  mode: string;
  id: string | null;
}

export interface Change {
  path: string;
  before: Version | null;
  after: Version | null;
  renamedFrom?: string;
}

/** Links and submodules are never shared, so to a client they are not there. */
export function versionOf(mode = '', id: string | null = null): Version | null {
  return mode.startsWith('100') ? { mode, id } : null;
}

/** The two sides in a record of git's raw diff format, which the path follows. */
export function sidesOf(record: string): Pick<Change, 'before' | 'after'> {
  const [oldMode, newMode, oldId, newId] = record.trimStart().slice(1).split(' ');
  return { before: versionOf(oldMode, oldId), after: versionOf(newMode, newId) };
}

export function isSameVersion(a: Version | null, b: Version | null): boolean {
  return a === null || b === null ? a === b : a.id !== null && a.id === b.id && a.mode === b.mode;
}
