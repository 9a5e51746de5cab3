import type { Locator, Page } from '@playwright/test';
import { cardName, type Card } from 'bigtwo-core';
import { expect } from './fixtures';

export const messages = (page: Page) => page.getByRole('log', { name: 'Messages' });
export const hand = (page: Page) => page.getByRole('group', { name: /'s cards$/ });
export const card = (page: Page, code: Card) =>
  hand(page).getByLabel(cardName(code), { exact: true });

export const labels = (cards: Locator) =>
  cards.evaluateAll((all) => all.map((one) => one.getAttribute('aria-label')));

/** Cards overlap, so only the strip with the index is sure to show. */
export const pick = (target: Locator) => target.click({ position: { x: 16, y: 30 } });

/** Runs in the page. Null until it is this player's turn and `said` messages have been passed. */
function lookAtTable(said: number) {
  const lines = document.querySelectorAll('[aria-label=Messages] p');
  const buttons = [...document.querySelectorAll('button:enabled')].map((one) =>
    one.textContent.trim(),
  );
  const isOver = buttons.includes('Watch replay');
  if (lines.length <= said || !(isOver || buttons.includes('Play'))) return null;
  const pile = document.querySelector('[aria-label=Table]')!;
  const takesSingle =
    pile.matches('.spent') || pile.querySelectorAll('.play:last-child .card').length === 1;
  const cards = [...document.querySelectorAll('.hand button')];
  const wanted = takesSingle ? cards.findIndex((one) => !one.matches('.spare')) : -1;
  const steps = wanted - cards.indexOf(document.activeElement!);
  const refusal = document.querySelector('[aria-label=Messages] .is-problem')?.textContent;
  return { isOver, refusal, said: lines.length, steps: wanted < 0 ? null : steps };
}

/** Takes this player's turns by keyboard until the deal is over: the lowest legal single, or a pass. */
export async function playOut(page: Page) {
  for (let said = 0; ;) {
    const seen = (await (await page.waitForFunction(lookAtTable, said)).jsonValue())!;
    expect(seen.refusal).toBeUndefined();
    if (seen.isOver) return;
    said = seen.said;
    const { steps } = seen;
    const arrows = Array(Math.abs(steps ?? 0)).fill(steps! < 0 ? 'ArrowLeft' : 'ArrowRight');
    for (const key of steps === null ? ['p'] : [...arrows, 'Space', 'Enter'])
      await page.keyboard.press(key);
  }
}
