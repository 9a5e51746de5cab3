import { defineConfig } from '@playwright/test';
import { chromiumLaunchOptions } from './scripts/chromium';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { launchOptions: chromiumLaunchOptions(), serviceWorkers: 'block', actionTimeout: 30_000 },
});
