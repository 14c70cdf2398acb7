import { defineConfig } from '@playwright/test';

// The stand-ins for tunnel-client and Tailscale start as shell scripts.
const unfit = { darwin: ['linux-*'], win32: ['linux-*', 'routes.spec.ts', 'access.spec.ts'] };

export default defineConfig({
  testDir: 'test/e2e',
  // The clipboard, the keyboard focus and the tray belong to the whole desktop.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'app', testIgnore: ['packaged.spec.ts', ...(unfit[process.platform] ?? [])] },
    // STEWARD_APP names the packaged program.
    { name: 'packaged', testMatch: 'packaged.spec.ts' },
  ],
});
