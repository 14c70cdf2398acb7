import type { Entry } from '../../projects/entry.ts';

export const builtInCommands: readonly string[] = [
  ...['git status', 'git diff'],
  ...['mvn test', 'mvn -q test', './mvnw test'],
  ...['npm test', 'npm run test', 'npm run lint'],
];

export function allowedCommands({ share, commands }: Entry): readonly string[] {
  if (share !== 'source' || commands === false) return [];
  return commands === true ? builtInCommands : commands;
}
