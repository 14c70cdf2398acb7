import type { Caller } from '../access/caller.ts';
import { StewardError } from '../errors.ts';

export interface FileLink {
  projectId: string;
  path: string;
}

const idForm = /^([0-9a-f]{20}):([\w-]+)={0,2}$/;
const urlForm = /^(?:oppen-steward:\/\/|https?:\/\/[^/]+\/files\/)([0-9a-f]{20})\/([^?#]+)/;

export function fileId({ projectId, path }: FileLink): string {
  return `${projectId}:${Buffer.from(path).toString('base64url')}`;
}

export function fileUrl({ origin }: Pick<Caller, 'origin'>, { projectId, path }: FileLink): string {
  const encoded = encodeURIComponent(path).replaceAll('%2F', '/');
  return `${origin === null ? 'oppen-steward:/' : `${origin}/files`}/${projectId}/${encoded}`;
}

/** Takes a file's ID or either form of its URL. The path is still the caller's, and unchecked. */
export function parseFileLink(link: string): FileLink {
  const [, projectId, encoded] = idForm.exec(link) ?? urlForm.exec(link) ?? [];
  try {
    if (projectId && encoded) {
      return {
        projectId,
        path: idForm.test(link) ? Buffer.from(encoded, 'base64url').toString() : decodeURIComponent(encoded),
      };
    }
  } catch {}
  throw new StewardError('invalid_input', "That is not a file's id or url; take one from a search result.");
}
