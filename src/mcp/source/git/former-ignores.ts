import { compileExclusions, type ExcludeList } from '../../files/exclusions.ts';
import { fold } from '../../paths.ts';
import { Blobs } from './blobs.ts';
import type { Change } from './changes.ts';
import type { Repository } from './repository.ts';

/** Deleting a folder deletes its `.gitignore` too, which must not bring the names that it hid to light. */
export async function hiddenUntilDeleted(repository: Repository, changes: Change[]): Promise<Set<string>> {
  const deleted = changes.filter(({ after }) => after === null);
  const ignoreFiles = deleted.flatMap(({ path, before }) => {
    const match = /^(?:(.*)\/)?\.gitignore$/s.exec(fold(path));
    return match && before?.id ? { id: before.id, below: match[1] } : [];
  });
  const blobs = new Blobs(
    repository,
    ignoreFiles.map(({ id }) => id),
  );
  const lists: ExcludeList[] = [];
  for (const { id, below } of ignoreFiles) {
    lists.push({ patterns: ((await blobs.read(id))?.toString() ?? '*').split(/\r?\n/), below });
  }
  const wasHidden = compileExclusions(lists);
  return new Set(deleted.map(({ path }) => path).filter((path) => wasHidden(fold(path), 'file')));
}
