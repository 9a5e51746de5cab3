import type { Locator, Page } from '@playwright/test';
import { cardName, type Card } from 'bigtwo-core';
import { expect } from './fixtures';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const messages = (page: Page) => page.getByRole('log', { name: 'Messages' });
export const hand = (page: Page) => page.getByRole('group', { name: /'s cards$/ });
export const card = (page: Page, code: Card) =>
  hand(page).getByLabel(cardName(code), { exact: true });

export const labels = (cards: Locator) =>
  cards.evaluateAll((all) => all.map((one) => one.getAttribute('aria-label')));

/** Cards overlap, so only the strip with the index is sure to show. */
export const pick = (target: Locator) => target.click({ position: { x: 16, y: 30 } });

/**
 * Takes this player's turns by keyboard until the deal is over: the lowest card that is in a legal
 * move, alone, or else a pass.
 */
export async function playOut(page: Page) {
  const replay = button(page, 'Replay');
  const play = button(page, 'Play').and(page.locator(':enabled'));
  const lines = messages(page).locator('p');
  for (;;) {
    await play.or(replay).waitFor();
    if (await replay.isVisible()) return;
    const said = await lines.count();
    const place = await hand(page).evaluate((cards) =>
      [...cards.children].findIndex((one) => !one.classList.contains('spare')),
    );
    const isSingle = await page
      .getByRole('region', { name: 'Table' })
      .evaluate(
        (pile) =>
          pile.classList.contains('spent') ||
          pile.querySelectorAll('.play:last-child .card').length === 1,
      );
    const keys =
      place >= 0 && isSingle
        ? ['Home', ...Array(place).fill('ArrowRight'), 'Space', 'Enter']
        : ['p'];
    for (const key of keys) await page.keyboard.press(key);
    await lines.nth(said).waitFor({ state: 'attached' });
    await expect(messages(page).locator('.is-problem')).toHaveCount(0);
  }
}
