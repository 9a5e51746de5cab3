import type { Locator } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures';

const TRIES: Record<string, (stage: Locator) => Promise<void>> = {
  async 'puzzle-core'(stage) {
    await expect(stage.locator('canvas').first()).toBeVisible();
  },
  async 'mahjong-tiles'(stage) {
    await stage.locator('[data-slot="143"]').click();
    await stage.locator('[data-slot="140"]').dispatchEvent('click');
    await expect(stage).not.toContainText('Pick two');
  },
  async 'minesweeper-core'(stage) {
    await stage.getByLabel('Row 4, column 4: hidden').click();
    await expect(stage.getByLabel('Row 4, column 4: 0')).toBeVisible();
  },
  async 'bigtwo-core'(stage) {
    await expect(stage).toContainText('You are South');
    while (await stage.getByRole('button').count()) await stage.getByRole('button').first().click();
    await expect(stage).toContainText('wins');
  },
  async 'foilmaker-protocol'(stage) {
    await stage.getByLabel('Your word').fill('plimth');
    await stage.getByRole('button', { name: 'Bluff' }).click();
    await stage.getByRole('button', { name: 'plimth' }).click();
    await expect(stage).toContainText('It was');
  },
};

for (const [name, tryIt] of Object.entries(TRIES)) {
  test(`the docs of ${name} show its README, a live example and its API`, async ({ page }) => {
    await page.goto(`/docs/${name}/`);
    await expect(page.getByRole('main')).toContainText(`npm install ${name}`);
    await expect(page.locator('pre .hljs-keyword').first()).toBeVisible();
    await tryIt(page.locator('.stage'));
    for (const picture of await page.getByRole('main').locator('img').all()) {
      await picture.evaluate((image: HTMLImageElement) => image.decode());
    }
    await expectAccessible(page);
    await page.getByRole('navigation', { name: 'Docs' }).getByText('API reference').click();
    await expect(page.getByRole('heading', { name: 'createGame', exact: true })).toBeVisible();
  });
}
