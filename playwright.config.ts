import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/e2e',
  // The clipboard, the keyboard focus and the tray belong to the whole desktop.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'app', testIgnore: ['packaged.spec.ts', ...(process.platform === 'linux' ? [] : ['linux-*'])] },
    // STEWARD_APP names the packaged program.
    { name: 'packaged', testMatch: 'packaged.spec.ts' },
  ],
});
