import { expect, test } from 'vitest';
import { sourceProject } from '../../support/git.ts';

const nodeManifest = JSON.stringify({
  scripts: { build: 'echo "}"', test: 'vitest' },
  dependencies: { react: '19', typescript: '7' },
});

test.each([
  [
    'Node',
    { 'package.json': `\uFEFF${nodeManifest}`, 'pnpm-lock.yaml': '' },
    'JavaScript, TypeScript; React; pnpm; pnpm test',
  ],
  [
    'Node without tests',
    { 'package.json': '{"scripts":{"test":"echo \\"Error: none\\""},"keywords":["react"]}' },
    'JavaScript; ; npm; ',
  ],
  [
    'Python',
    { 'pyproject.toml': 'dependencies = ["Django>=5", "pytest"]', 'uv.lock': '' },
    'Python; Django; uv; pytest',
  ],
  ['R', { 'R/clean.R': '', 'renv.lock': '{}' }, 'R; ; renv; '],
  [
    'Java',
    { 'pom.xml': '<artifactId>spring-boot-starter</artifactId>' },
    'Java; Spring Boot; Maven; mvn test',
  ],
  ['Go', { 'go.mod': 'require github.com/gin-gonic/gin v1' }, 'Go; Gin; Go modules; go test ./...'],
  ['Rust', { 'Cargo.toml': 'axum = "0.8"' }, 'Rust; Axum; Cargo; cargo test'],
  [
    '.NET',
    { 'src/Api/Api.csproj': '<Project Sdk="Microsoft.NET.Sdk.Web">xunit' },
    'C#; .NET, ASP.NET Core; NuGet; dotnet test',
  ],
])('detects %s', async (_, tree, expected) => {
  const stack = Object.values(await sourceProject(tree).ask('detect_project_stack'));
  expect(stack.map((found) => found.map(({ name }) => name).join(', ')).join('; ')).toBe(expected);
});

test('names the nearest file, and learns nothing from a hidden one', async () => {
  const { ask } = sourceProject(
    { 'a/go.mod': '', 'go.mod': '', 'private/Cargo.toml': '', 'node_modules/a/package.json': nodeManifest },
    { exclude: ['private/'] },
  );
  expect((await ask('detect_project_stack')).languages).toEqual([{ name: 'Go', file: 'go.mod' }]);
});
