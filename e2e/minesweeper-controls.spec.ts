import { button, readout } from './controls';
import { chooseFromMenu, expect, PHONE, test } from './fixtures';
import { cell, cells, openWith, readRows } from './minesweeper-helpers';

const BOARD = '*...*\n.....\n...*.\n*....';

test('a chord by click, middle button or both buttons; a wrong flag loses', async ({ page }) => {
  await openWith(page, BOARD);
  await cell(page, 1, 0).click();
  await cell(page, 1, 0).click();
  expect(await readRows(page)).toEqual(['.1...', '.....', '.....', '.....']);
  await cell(page, 0, 0).click({ button: 'right' });
  await cell(page, 1, 0).click();
  expect(await readRows(page)).toEqual(['F101.', '1112.', '.....', '.....']);
  await cell(page, 0, 1).click({ button: 'middle' });
  expect((await readRows(page))[2]).toBe('11...');

  await cell(page, 1, 3).click({ button: 'right' });
  await cell(page, 0, 2).hover();
  await page.mouse.down({ button: 'left' });
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'right' });
  await page.mouse.up({ button: 'left' });
  await expect(page.getByRole('heading', { name: 'You Lost' })).toBeVisible();
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/wrongly flagged/);
});

test('a press acts where it is released, and not at all off the board', async ({ page }) => {
  await openWith(page, BOARD);
  for (const release of [page.getByRole('heading', { level: 1 }), cell(page, 1, 1)]) {
    await cell(page, 0, 0).hover();
    await page.mouse.down();
    await release.hover();
    await page.mouse.up();
  }
  expect(await readRows(page)).toEqual(['.....', '.1...', '.....', '.....']);
});

test('question marks follow flags once they are switched on', async ({ page }) => {
  await openWith(page, BOARD);
  await chooseFromMenu(page, 'Question marks');
  for (const face of ['flagged', 'question mark', 'hidden']) {
    await cell(page, 0, 0).click({ button: 'right' });
    await expect(cell(page, 0, 0)).toHaveAccessibleName(`Row 1, column 1: ${face}`);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap reveals, a long press flags, and the flag toggle swaps them', async ({ page }) => {
    await openWith(page, BOARD);
    const input = await page.context().newCDPSession(page);
    const hold = async (x: number, y: number, becomes: RegExp) => {
      const box = (await cell(page, x, y).boundingBox())!;
      const touchPoints = [{ x: box.x + 9, y: box.y + 9 }];
      await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      await expect(cell(page, x, y)).toHaveAccessibleName(becomes);
      await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await hold(0, 0, /flagged/);
    await cell(page, 1, 1).tap();
    await button(page, 'Flag').tap();
    await cell(page, 4, 0).tap();
    await hold(0, 1, /: 1/);
    await expect.poll(() => readRows(page)).toEqual(['F...F', '11...', '.....', '.....']);
    await expect(readout(page, 'Mines left')).toHaveText('2');
  });

  test('15 × 15 fits, and 100 × 100 scrolls with only the cells in sight drawn', async ({
    page,
  }) => {
    await page.goto('/minesweeper/?preset=hard&seed=1');
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });

    await page.goto('/minesweeper/?size=100x100x2000&seed=1');
    await expect(cell(page, 50, 50)).toBeInViewport();
    await page.locator('.scroller').evaluate((scroller) => scroller.scrollTo(1e4, 1e4));
    await cell(page, 99, 99).tap();
    await expect(cell(page, 99, 99)).toHaveText('0');
    expect(await cells(page).count()).toBeLessThan(1500);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
