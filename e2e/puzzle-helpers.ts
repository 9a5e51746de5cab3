import type { Page } from '@playwright/test';
import { expect } from './fixtures';

export interface Spot {
  x: number;
  y: number;
}

export const board = (page: Page) => page.getByRole('application');
export const progressOf = (page: Page) => page.locator('[data-readout="Progress"]');
export const spoken = (page: Page) => board(page).locator('[aria-live]');

export async function drag(page: Page, from: Spot, to: Spot) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

/** Real touches, which scroll the page unless something stops them. Each list is one moment. */
export async function touch(page: Page, ...moments: Spot[][]) {
  const session = await page.context().newCDPSession(page);
  for (const [index, spots] of moments.entries()) {
    await session.send('Input.dispatchTouchEvent', {
      type: index === 0 ? 'touchStart' : 'touchMove',
      touchPoints: spots.map(({ x, y }, id) => ({ x, y, id })),
    });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await session.detach();
}

export function swipe(page: Page, from: Spot, to: Spot) {
  const along = (part: number) => [
    { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part },
  ];
  return touch(page, along(0), along(0.3), along(0.7), along(1));
}

/** The table's canvas at these points of the page, as [red, green, blue, alpha]. */
export function pixelsAt(page: Page, spots: Spot[]): Promise<number[][]> {
  return board(page).evaluate((root, spots) => {
    const canvas = root.querySelector('canvas');
    const { left, top, width } = canvas.getBoundingClientRect();
    const [context, density] = [canvas.getContext('2d'), canvas.width / width];
    return spots.map(({ x, y }) => [
      ...context.getImageData((x - left) * density, (y - top) * density, 1, 1).data,
    ]);
  }, spots);
}

/** Plays as a screen reader's user would: by keys, knowing only what the puzzle says. */
export async function placeByKeyboard(page: Page) {
  await page.keyboard.press('n');
  await expect(spoken(page)).toContainText('Piece from');
  const said = await spoken(page).textContent();
  const [, row, column, turned = 0] = said.match(/row (\d+), column (\d+)(?:, turned (\d+))?/);
  const keys = [
    'Enter',
    ...Array(((360 - Number(turned)) % 360) / 90).fill('r'),
    'Home',
    ...Array(Number(row) - 1).fill('ArrowDown'),
    ...Array(Number(column) - 1).fill('ArrowRight'),
  ];
  for (const key of keys) await page.keyboard.press(key);
  await expect(spoken(page)).toContainText(`Over row ${row}, column ${column}.`);
  await page.keyboard.press('Enter');
}
