import { isAbsolute } from 'node:path';
import * as z from 'zod';

export const projectId = z.string().regex(/^[0-9a-f]{20}$/);

/** Something dragged from a browser or an archive has no path, and must not pass for the working folder. */
export const diskPath = z.string().refine(isAbsolute, 'That is not a folder on this computer.');
