import type { Page } from '@playwright/test';
import { button } from './controls';
import { expect } from './fixtures';

export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });
export const options = (page: Page) =>
  page.getByRole('list', { name: 'Options' }).getByRole('listitem');

/** Opens a party room, and gives its code. */
export async function openRoom(page: Page, name: string, way = 'Host a game', origin = '') {
  await page.goto(`${origin}/foilmaker/`);
  await page.getByLabel('Your name').fill(name);
  await button(page, way).click();
  return page.getByTestId('room-code').innerText();
}

export async function joinByLink(page: Page, name: string, link: string) {
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await button(page, /^Join room/).click();
  await expect(button(page, 'Leave')).toBeVisible();
}

/** Has the room play these cards, and gives a way to look up the answer to the clue on a page. */
export async function pasteDeck(page: Page, answers: Record<string, string>) {
  const lines = Object.entries(answers).map(([clue, answer]) => `${clue} : ${answer}`);
  await button(page, 'Your own deck').click();
  await page.getByLabel('Or paste cards').fill(lines.join('\n'));
  await button(page, 'Use this deck').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  return async () => answers[await page.getByTestId('clue').innerText()]!;
}

export async function write(page: Page, text: string) {
  await page.getByRole('textbox', { name: /Your (lie|suggestion)/ }).fill(text);
  await button(page, 'Submit').click();
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = await page.evaluate(() =>
    Math.max(
      ...[...document.querySelectorAll('main :is(h2, p, li, button, table)')].map(
        (element) => element.getBoundingClientRect().right - innerWidth,
      ),
    ),
  );
  expect(overflow).toBeLessThanOrEqual(0);
}
