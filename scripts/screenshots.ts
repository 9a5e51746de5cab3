// Takes the README's pictures, from the built site on the built server.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { startServer } from '../e2e/server';
import { chromiumLaunchOptions } from './chromium';
import { ROOT } from './workspace';

const SETTLE_MS = 2000;
const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

const SCENES: Record<string, (page: Page) => Promise<unknown>> = {
  home: (page) => page.goto('/'),
  jigsaw: (page) =>
    page.goto('/puzzle/?picture=canal&grid=6x4&seed=readme').then(() => press(page, 'Ghost')),
  mahjong: (page) => page.goto('/mahjong/?layout=turtle&game=1'),
  async minesweeper(page) {
    await page.goto('/minesweeper/?preset=expert&seed=4&x=14&y=7&generator=1');
    await page.getByRole('button', { name: 'Row 8, column 15: 0' }).waitFor();
    await press(page, 'Hint');
  },
  bigtwo: (page) => page.goto('/bigtwo/?seed=1954').then(() => press(page, 'Hint')),
  async foilmaker(page) {
    await page.goto('/foilmaker/');
    await page.getByLabel('Your name').fill('Fox');
    await press(page, 'Play bots');
    await page.getByRole('textbox', { name: 'Your lie' }).fill('snorkwood');
    await press(page, 'Submit');
    await page.getByRole('list', { name: 'Options' }).waitFor();
  },
};

const server = await startServer();
const browser = await chromium.launch(chromiumLaunchOptions());
try {
  for (const [name, stage] of Object.entries(SCENES)) {
    const page = await browser.newPage({
      baseURL: server.url,
      viewport: { width: 1280, height: 800 },
      serviceWorkers: 'block',
    });
    await stage(page);
    await page.waitForTimeout(SETTLE_MS);
    // Playwright itself writes only PNG and JPEG, which would be several times the size.
    const session = await page.context().newCDPSession(page);
    const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 82 });
    writeFileSync(join(ROOT, 'docs/screenshots', `${name}.webp`), data, 'base64');
    await page.close();
  }
} finally {
  await browser.close();
  await server.stop();
}
