import { join } from 'node:path';
import { ActivityRecord } from '../../../src/mcp/activity/activity-record.ts';
import { openDatabase } from '../../../src/mcp/storage/database.ts';
import { base, stewardProject } from '../../support/projects.ts';
import { writeTree } from '../../support/tree.ts';

/** 1,000 projects on disk, and 100,000 rows of activity in the state folder of `home`. Returns the roots. */
export function writeCrowd(home: string) {
  const database = openDatabase(writeTree(join(home, 'state'), {}));
  const activity = new ActivityRecord(() => database, console);
  for (let at = 0; at < 100_000; at++) {
    const what = {
      tool: 'read_file',
      project: `project-${at % 1000}`,
      files: `${base}/Memory/entries/M-${at}.md`,
      bytes: 2000,
    };
    activity.add({ client: 'Codex', grantId: null, route: 'stdio', ...what, outcome: 'read', reason: null });
  }
  activity.flush();
  database.close();
  return Array.from({ length: 1000 }, (_, at) =>
    writeTree(
      join(home, `project-${at}`),
      stewardProject({ decisions: [{ title: `Decision ${at}` }], items: [{ title: `Question ${at}` }] }),
    ),
  );
}
