export type Aspect = 'languages' | 'frameworks' | 'package_managers' | 'test_commands';

/** A kind of file, and what it shows: always, or where its text matches. */
export interface Sign {
  file: RegExp;
  shows: [aspect: Aspect, name: string, text?: RegExp][];
}

function frameworks(patternOf: (key: string) => string, names: Record<string, string>): Sign['shows'] {
  return Object.entries(names).map(([key, name]) => ['frameworks', name, new RegExp(patternOf(key), 'i')]);
}

const word = (key: string): string => `(?<![\\w-])${key}(?!\\w)`;

const jvm = frameworks(word, {
  'spring(-|framework\\.)boot': 'Spring Boot',
  'io\\.quarkus': 'Quarkus',
  'io\\.micronaut': 'Micronaut',
  'com\\.android': 'Android',
  junit: 'JUnit',
});

export const signs: readonly Sign[] = [
  {
    file: /^package\.json$/,
    shows: [
      ['languages', 'JavaScript'],
      ['languages', 'TypeScript', /"typescript"\s*:/],
      ['package_managers', 'pnpm', /"packageManager"\s*:\s*"pnpm/],
      ['package_managers', 'yarn', /"packageManager"\s*:\s*"yarn/],
      [
        'test_commands',
        'npm test',
        /"scripts"\s*:\s*\{(?:\s*"[^"]*"\s*:\s*"(?:[^"\\]|\\.)*"\s*,)*\s*"test"\s*:\s*"(?!echo \\"Error)/,
      ],
      ...frameworks((key) => `"${key}"\\s*:\\s*"`, {
        ...{ react: 'React', vue: 'Vue', svelte: 'Svelte', '@angular/core': 'Angular', next: 'Next.js' },
        ...{ nuxt: 'Nuxt', astro: 'Astro', electron: 'Electron', 'react-native': 'React Native' },
        ...{ express: 'Express', fastify: 'Fastify', hono: 'Hono', '@nestjs/core': 'NestJS', vite: 'Vite' },
        ...{ vitest: 'Vitest', jest: 'Jest', mocha: 'Mocha', '@playwright/test': 'Playwright' },
      }),
    ],
  },
  { file: /^tsconfig\.json$/, shows: [['languages', 'TypeScript']] },
  { file: /^package-lock\.json$/, shows: [['package_managers', 'npm']] },
  { file: /^pnpm-(lock|workspace)\.yaml$/, shows: [['package_managers', 'pnpm']] },
  { file: /^yarn\.lock$/, shows: [['package_managers', 'yarn']] },
  { file: /^bun\.lockb?$/, shows: [['package_managers', 'bun']] },
  {
    file: /^(pyproject\.toml|setup\.(py|cfg)|requirements.*\.txt|Pipfile)$/,
    shows: [
      ['languages', 'Python'],
      ['package_managers', 'poetry', /^\[tool\.poetry/m],
      ['test_commands', 'pytest', /\bpytest\b/],
      ...frameworks(word, { django: 'Django', flask: 'Flask', fastapi: 'FastAPI', torch: 'PyTorch' }),
    ],
  },
  { file: /^requirements.*\.txt$/, shows: [['package_managers', 'pip']] },
  { file: /^Pipfile$/, shows: [['package_managers', 'pipenv']] },
  { file: /^uv\.lock$/, shows: [['package_managers', 'uv']] },
  { file: /^poetry\.lock$/, shows: [['package_managers', 'poetry']] },
  { file: /^environment\.ya?ml$/, shows: [['package_managers', 'conda', /^dependencies:/m]] },
  { file: /^(pytest\.ini|conftest\.py)$/, shows: [['test_commands', 'pytest']] },
  {
    file: /^DESCRIPTION$/,
    shows: [
      ['languages', 'R', /^Package:/m],
      ['test_commands', 'Rscript -e "testthat::test_local()"', /\btestthat\b/],
      ...frameworks(word, { shiny: 'Shiny', testthat: 'testthat' }),
    ],
  },
  {
    file: /^renv\.lock$/,
    shows: [
      ['languages', 'R'],
      ['package_managers', 'renv'],
    ],
  },
  {
    file: /^pom\.xml$/,
    shows: [['languages', 'Java'], ['package_managers', 'Maven'], ['test_commands', 'mvn test'], ...jvm],
  },
  { file: /^mvnw$/, shows: [['test_commands', './mvnw test']] },
  {
    file: /^build\.gradle(\.kts)?$/,
    shows: [
      ['languages', 'Java', /\bjava\b/],
      ['languages', 'Kotlin', /\bkotlin\b/],
      ['package_managers', 'Gradle'],
      ['test_commands', 'gradle test'],
      ...jvm,
    ],
  },
  { file: /^gradlew$/, shows: [['test_commands', './gradlew test']] },
  {
    file: /^go\.mod$/,
    shows: [
      ['languages', 'Go'],
      ['package_managers', 'Go modules'],
      ['test_commands', 'go test ./...'],
      ...frameworks(word, { 'gin-gonic/gin': 'Gin', 'labstack/echo': 'Echo', 'gofiber/fiber': 'Fiber' }),
    ],
  },
  {
    file: /^Cargo\.toml$/,
    shows: [
      ['languages', 'Rust'],
      ['package_managers', 'Cargo'],
      ['test_commands', 'cargo test'],
      ...frameworks(word, { axum: 'Axum', 'actix-web': 'Actix Web', tauri: 'Tauri', tokio: 'Tokio' }),
    ],
  },
  { file: /\.csproj$/, shows: [['languages', 'C#']] },
  { file: /\.fsproj$/, shows: [['languages', 'F#']] },
  {
    file: /\.(cs|fs|vb)proj$/,
    shows: [
      ['frameworks', '.NET'],
      ['package_managers', 'NuGet'],
      ['test_commands', 'dotnet test', /Test\.Sdk|xunit|nunit|mstest/i],
      ...frameworks(word, { 'Sdk\\.Web': 'ASP.NET Core' }),
    ],
  },
  {
    file: /^Gemfile$/,
    shows: [['languages', 'Ruby'], ['package_managers', 'Bundler'], ...frameworks(word, { rails: 'Rails' })],
  },
  {
    file: /^composer\.json$/,
    shows: [
      ['languages', 'PHP'],
      ['package_managers', 'Composer'],
      ...frameworks(word, { 'laravel/framework': 'Laravel' }),
    ],
  },
  // Scripts show a language where there is no manifest.
  { file: /\.(r|rmd|rproj)$/i, shows: [['languages', 'R']] },
  { file: /\.py$/, shows: [['languages', 'Python']] },
  { file: /\.java$/, shows: [['languages', 'Java']] },
];
