import { hash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Home, home, open } from './steward.ts';
import type { Tree } from './tree.ts';

export const folder = '.steward/Discussion';
export const writable = { OPPEN_DISCUSSION_MODE: 'write' };
export const sha256 = (text: string) => hash('sha256', text);

/** These files, inside a plain project's discussion folder. */
function discussionTree(files: Tree): Tree {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
}

/** The arguments of a write to the project `app`, with a new request ID. */
export function request(given: object = {}) {
  return {
    project_id: 'app',
    request_id: randomUUID(),
    content: 'Text.\n',
    description: 'About it',
    ...given,
  };
}

/** Every file in a project's discussion folder, by name. */
export function filesIn(root: string): Record<string, string> {
  const inside = join(root, folder);
  return Object.fromEntries(
    readdirSync(inside).map((name) => [name, readFileSync(join(inside, name), 'utf8')]),
  );
}

export function writerAt(place: Home) {
  const steward = open(place, writable);
  const onFirst = (given: object) => request({ discussion_id: 'D-000001', ...given });
  return {
    ...steward,
    onFirst,
    file: (name: string) => join(place.root('app'), folder, name),
    files: () => filesIn(place.root('app')),
    create: (given = {}) => steward.call('create_discussion', request({ topic: 'Topic', ...given })),
    edit: (given = {}) => steward.call('edit_discussion', onFirst(given)),
    append: (given = {}) => steward.call('append_discussion', onFirst({ description: undefined, ...given })),
    list: (given = {}) => steward.call('list_discussions', { project_id: 'app', ...given }),
    read: (discussion_id = 'D-000001', given = {}) =>
      steward.call('read_discussion', { project_id: 'app', discussion_id, ...given }),
  };
}

/** A core that may save discussions into the plain project `app`, whose folder starts with these files. */
export function discussing(files: Tree = {}, options: object = {}) {
  return writerAt(home({ app: discussionTree(files) }, { app: options }));
}
