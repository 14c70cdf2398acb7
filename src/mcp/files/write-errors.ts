import { StewardError, systemCode } from '../errors.ts';

const isFull = 'its disk is full; free some space';
const isClosed = "it is read-only or in use by another program; check its and its folder's permissions";
const causes: Record<string, string> = {
  ENOSPC: isFull,
  EDQUOT: isFull,
  SQLITE_FULL: isFull,
  EROFS: 'its disk is read-only; make it writable',
  EACCES: isClosed,
  EPERM: isClosed,
  EBUSY: isClosed,
};

/** Runs a step that writes. A system error carries absolute paths, so it is told in other words. */
export function writing<Result>(name: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    const code = systemCode(error);
    if (error instanceof StewardError || code === undefined) throw error;
    const cause = causes[code] ?? `its disk reported ${code}; check the disk`;
    throw new StewardError('unavailable', `${name} cannot be written, because ${cause}, then try again.`, {
      cause: error,
    });
  }
}

export function excluded(path: string): StewardError {
  return new StewardError(
    'not_allowed',
    `${path} is excluded from sharing; only the owner can change that, in Steward.`,
  );
}

export function notOrdinary(path: string, kind: 'file' | 'folder'): StewardError {
  return new StewardError(
    'not_allowed',
    `${path} is a link or otherwise not an ordinary ${kind}, so Steward leaves it alone; the owner can put an ordinary ${kind} in its place.`,
  );
}
