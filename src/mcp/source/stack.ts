import { posix } from 'node:path';
import { byPath, type ProjectView } from '../files/project-view.ts';
import { pace } from '../pace.ts';
import { readIfPossible } from './scene.ts';
import { type Aspect, signs } from './stack-signs.ts';

export type Stack = Record<Aspect, { name: string; file: string }[]>;

const maxDepth = 2;

/** What the visible files near the top of a project show, each thing with the nearest file that shows it. */
export async function stackOf(view: ProjectView): Promise<Stack> {
  const stack: Stack = { languages: [], frameworks: [], package_managers: [], test_commands: [] };
  const files = await filesNearTop(view);
  for (const file of files) {
    const name = posix.basename(file);
    let text: string | undefined;
    for (const sign of signs) {
      for (const [aspect, shown, pattern] of sign.file.test(name) ? sign.shows : []) {
        if (stack[aspect].some((known) => known.name === shown)) continue;
        if (pattern && text === undefined) {
          await pace();
          text =
            readIfPossible(view, file)
              ?.bytes.toString()
              .replace(/^\uFEFF/, '') ?? '';
        }
        if (!pattern || pattern.test(text ?? '')) stack[aspect].push({ name: shown, file });
      }
    }
  }
  const manifest = stack.languages.find(({ name }) => name === 'JavaScript')?.file;
  const runner = stack.package_managers.find(({ name }) =>
    ['npm', 'pnpm', 'yarn', 'bun'].includes(name),
  )?.name;
  if (manifest && !runner) stack.package_managers.push({ name: 'npm', file: manifest });
  const script = stack.test_commands.find(({ name }) => name === 'npm test');
  // `bun test` is Bun's own runner, not the script.
  if (script && runner) script.name = runner === 'bun' ? 'bun run test' : `${runner} test`;
  return stack;
}

async function filesNearTop(view: ProjectView): Promise<string[]> {
  const depthOf = (path: string): number => path.split('/').length - 1;
  const files: { path: string }[] = [];
  const isWanted = (path: string): boolean => signs.some(({ file }) => file.test(posix.basename(path)));
  for await (const entries of view.walk('', undefined, { depth: maxDepth, isWanted })) {
    for (const entry of entries) if (entry.kind === 'file') files.push(entry);
    await pace();
  }
  return files.sort((a, b) => depthOf(a.path) - depthOf(b.path) || byPath(a, b)).map(({ path }) => path);
}
