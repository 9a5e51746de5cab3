import type { Locator, Page } from '@playwright/test';
import { expect } from './fixtures';

const MOST_TAB_STOPS = 60;

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const readout = (page: Page, label: string) => page.locator(`[data-readout="${label}"]`);

/** Reaches a control by the Tab key alone. */
export async function tabTo(target: Locator) {
  await expect(target).toBeVisible();
  for (let presses = 0; !(await target.evaluate((node) => node.matches(':focus'))); presses++) {
    expect(presses).toBeLessThan(MOST_TAB_STOPS);
    await target.page().keyboard.press('Tab');
  }
}
