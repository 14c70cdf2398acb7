import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { childFolders } from '../../../src/mcp/records/child-folders.ts';
import { suggestedFolders } from '../../../src/mcp/records/suggested-folders.ts';
import { home, open } from '../../support/steward.ts';
import { tempFolder } from '../../support/temp.ts';

const records = {
  'design/log/1-a.md': '# A',
  'pkg/adr/1-b.md': '# B',
  'docs/adr/1-c.md': '# C',
  'private/1-d.md': '# D',
};

function openWith(files) {
  const steward = open(home({ app: { ...records, ...files } }, { app: { exclude: ['private/'] } }));
  return { ...steward, suggested: () => suggestedFolders(steward.core.projects.find('app', () => true)) };
}

describe('suggested record folders', () => {
  it("come from the project's ADR tools, and share nothing", async () => {
    const steward = openWith({
      '.adr-dir': '\uFEFFdesign\\log/\r\n',
      '.log4brains.yml':
        'project:\n  adrFolder: ./docs/adr\n  packages:\n    - adrFolder: ../x\n    - adrFolder: ./pkg/adr\n',
    });
    expect(steward.suggested()).toEqual([
      { folder: 'design/log', namedBy: '.adr-dir' },
      { folder: 'pkg/adr', namedBy: '.log4brains.yml' },
    ]);
    expect((await steward.call('list_decisions')).decisions.map(({ title }) => title)).toEqual(['C']);
  });

  it.each(['', '.', '..', '../state', '/design/log', 'missing', 'private', 'link'])(
    'are none for %j',
    (named) => {
      const steward = openWith({ '.adr-dir': named, '.log4brains.yml': 'project: [' });
      symlinkSync(steward.state, join(steward.root('app'), 'link'), 'junction');
      expect(steward.suggested()).toEqual([]);
    },
  );
});

it('keeps the whole project as a record folder through a removal and its undo', async () => {
  const { core, call } = open(home({ app: records }, { app: { records: ['./'] } }));
  core.projectsEditor.restore(core.projectsEditor.remove(core.projects.find('app').id));
  expect((await call('list_decisions')).total).toBe(4);
});

describe('the children of a dropped folder', () => {
  const children = {
    'api/docs/adr/1-a.md': '',
    'study/project.md': '<!-- stepwise-r-project:v3 -->\n',
    'web/.git/HEAD': '',
    'photos/deeper/.git/HEAD': '',
    '.cache/.git/HEAD': '',
  };

  it('are offered, projects first, when several are projects', async () => {
    const found = await childFolders(tempFolder(children));
    expect(found.map(({ name, sign }) => `${name} ${sign}`)).toEqual([
      'api records',
      'study managed',
      'web repository',
      'photos null',
    ]);
  });

  it.each([
    ['a repository', { ...children, '.git/HEAD': '' }],
    ['a managed project', { ...children, 'project.md': '<!-- stepwise-r-project:v3 -->\n' }],
    ['a folder with its own records', { 'docs/adr/1-a.md': '', 'src/a.ts': '' }],
  ])('are not offered for %s', async (_, tree) => {
    expect(await childFolders(tempFolder(tree))).toEqual([]);
  });
});
