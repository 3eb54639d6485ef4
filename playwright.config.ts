import { defineConfig } from '@playwright/test';
import { chromiumLaunch } from './e2e/chromium';

const port = Number(process.env.HOTSIM_TEST_PORT ?? 20790);

export default defineConfig({
  testDir: 'e2e',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 1,
  reporter: 'list',
  forbidOnly: true,
  use: {
    baseURL: `http://localhost:${port}`,
    viewport: { width: 1366, height: 768 },
    actionTimeout: 20_000,
    launchOptions: chromiumLaunch(),
  },
  webServer: {
    command: `node dist/server/cli.js --port ${port} --no-open --data-dir test-results/data --lan-address 127.0.0.2`,
    port,
  },
});
