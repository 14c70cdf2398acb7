import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { ProjectView } from '../../../src/mcp/files/project-view.ts';
import { home, open } from '../../support/steward.ts';

const folders = { a: {}, b: {}, c: {}, 'a/inner': {} };
const names = ({ core }) => core.projects.current().registrations.map(({ name }) => name);

it("keeps the owner's comments and order", () => {
  const steward = open(home(folders));
  writeFileSync(
    steward.projectsFile,
    '{\n  "projects": [\n    // first\n    "../a", // why a\n    "../b" // why b\n  ]\n}\n',
  );
  const { projectsEditor: editor, projects } = steward.core;
  editor.add(steward.root('c'));
  editor.add(steward.root('c'));
  const removed = editor.remove(projects.find('b').id);
  expect(readFileSync(steward.projectsFile, 'utf8')).toBe(
    `{\n  "projects": [\n    // first\n    "../a", // why a\n     // why b\n    ${JSON.stringify(steward.root('c'))}\n  ]\n}\n`,
  );
  editor.restore(removed);
  editor.update(projects.find('a').id, { exclude: ['private/'] });
  expect(names(steward)).toEqual(['a', 'b', 'c']);
  expect(projects.find('a').entry).toMatchObject({ path: '../a', exclude: ['private/'] });
  expect(readFileSync(steward.projectsFile, 'utf8')).toMatch(/first.*why a.*why b/s);
});

it('leaves strict JSON strict, through any edits', async () => {
  const steward = open(home(folders));
  const { projectsEditor: editor, projects } = steward.core;
  await fc.assert(
    fc.property(fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 8 }), (toggles) => {
      steward.register([]);
      const expected = new Set();
      for (const name of toggles) {
        if (expected.delete(name)) editor.remove(projects.find(name).id);
        else editor.update(editor.add(steward.root(name)), { memory_write: expected.add(name).size > 1 });
      }
      expect(JSON.parse(readFileSync(steward.projectsFile, 'utf8')).projects).toHaveLength(expected.size);
      expect(names(steward)).toEqual([...expected]);
    }),
    { seed: 7, numRuns: 25 },
  );
});

it('undoes a removal with every option', () => {
  const steward = open(home({ a: {} }, { a: { exclude: ['x/'], share: 'source', commands: ['make'] } }));
  const { id, entry } = steward.core.projects.find('a');
  steward.core.projectsEditor.restore(steward.core.projectsEditor.remove(id));
  expect(steward.core.projects.find('a').entry).toEqual(entry);
});

it('does not hand a removed project to the parent around it', () => {
  const steward = open(home(folders, { a: { share: 'source' } }));
  steward.core.projectsEditor.remove(steward.core.projects.find('inner').id);
  expect(steward.core.projects.find('a').entry.exclude).toEqual(['/inner/']);
});

it('keeps the options and grants of a moved folder', () => {
  const steward = open(home({ a: {} }, { a: { exclude: ['x/'] } }));
  const { core } = steward;
  const { id } = core.projects.find('a');
  const grant = core
    .grants()
    .create({ kind: 'token', name: 'n', scopes: [], projectIds: [id], remote: false });
  renameSync(steward.root('a'), steward.root('moved'));
  const moved = core.moveProject(id, steward.root('moved'));
  expect(core.projects.find(moved).entry.exclude).toEqual(['x/']);
  expect(core.grants().get(grant.id).projectIds).toEqual([moved]);
});

it('still hides the excluded roots and the projects inside a folder that has moved', async () => {
  const files = { 'main.js': '', 'payroll/pay.js': '', 'inner/plan.js': '' };
  const steward = open(home({ a: files, 'a/inner': {} }, { a: { share: 'source' } }));
  const { core } = steward;
  await core.settings.update({ exclude_roots: [steward.root('a/payroll')] });
  const shared = async (id) =>
    (await new ProjectView(core.projects.find(id).sharing, 'source').files('')).map(({ path }) => path);
  const { id } = core.projects.find('a');
  expect(await shared(id)).toEqual(['main.js']);
  renameSync(steward.root('a'), steward.root('moved'));
  expect(await shared(core.moveProject(id, steward.root('moved')))).toEqual(['main.js']);
});

it('refuses what is not a project folder', () => {
  const steward = open(home());
  expect(() => steward.core.projectsEditor.add('/')).toThrow(/whole disk or home/);
  expect(() => steward.core.projectsEditor.add(steward.projectsFile)).toThrow(/not a folder/);
  expect(() => steward.core.projectsEditor.add(steward.root('typo'))).toThrow(/not there/);
});
