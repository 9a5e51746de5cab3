import type { Page } from '@playwright/test';
import { unwrap } from 'minesweeper-core';
import { nextReveals } from 'minesweeper-core/solver';
import { button } from './controls';
import { chooseFromMenu, expect } from './fixtures';

export const cells = (page: Page) => page.locator('[role=grid] button');
export const cell = (page: Page, x: number, y: number) =>
  page.locator(`[role=grid] button[aria-label^="Row ${y + 1}, column ${x + 1}:"]`);

export async function start(page: Page, difficulty: string, name = 'Ada') {
  await page.getByLabel('Difficulty').selectOption({ label: difficulty });
  await page.getByLabel('Name').fill(name);
  await button(page, 'Start').click();
}

export async function paste(page: Page, text: string) {
  await chooseFromMenu(page, 'Import');
  await page.getByRole('textbox', { name: 'Paste it' }).fill(text);
  await button(page, 'Open').click();
}

/** Opens the page on a board or position that is written out in the test. */
export async function openWith(page: Page, text: string) {
  await page.goto('/minesweeper/');
  await paste(page, text);
  await expect(cell(page, 0, 0)).toBeVisible();
}

/** The board as a screen reader hears it: digits, `F` for flags and dots for the rest. */
export function readRows(page: Page): Promise<string[]> {
  return page
    .locator('[role=row]')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll('button')]
          .map(({ ariaLabel }) => /: (\d|flagged)/.exec(ariaLabel!)?.[1]![0]!.toUpperCase() ?? '.')
          .join(''),
      ),
    );
}

/** Reveals what the solver proves safe from what the page shows, until the game is won. */
export async function clearBoard(
  page: Page,
  mines: number,
  reveal: (x: number, y: number) => Promise<void>,
) {
  for (;;) {
    const rows = await readRows(page);
    if (rows.join('').replace(/\d/g, '').length === mines) return;
    const position = { width: rows[0]!.length, height: rows.length, mines, rows };
    const {
      cells: [first],
      certain,
    } = unwrap(nextReveals(position));
    expect(certain).toBe(true);
    await reveal(first!.x, first!.y);
  }
}
