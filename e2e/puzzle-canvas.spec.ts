// The built puzzle-core package in a bare page, as a developer would use it.
import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { Puzzle } from 'puzzle-core/classic';
import { hostFolder } from '../scripts/static-host';
import { expect, PHONE, test } from './fixtures';
import { board, drag, pixelsAt, placeByKeyboard, swipe, touch } from './puzzle-helpers';

const PACKAGE = 'packages/puzzle-core';
const BARE_PAGE = `<!doctype html><base href="/"><meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0; height: 3000px"><div id="host" style="height: 560px"></div>
<script type="module">
  import * as core from './dist/index.js';
  import { mountPuzzle } from './dist/canvas.js';
  const mount = (options, into = host) =>
    mountPuzzle(into, { picture: 'examples/picture.svg', columns: 4, rows: 3, seed: 1, ...options });
  const drawn = (handle = puzzle) => new Promise((resolve) => handle.on('drawn', resolve));
  const homes = () => {
    const { frame } = core.view(puzzle.state);
    return core.pieceShapes(puzzle.state).map(({ center }) => ({ x: frame.x + center.x, y: frame.y + center.y }));
  };
  Object.assign(window, { core, mount, drawn, homes });
</script>`;

let site;
test.beforeAll(async () => void (site = await hostFolder(PACKAGE)));
test.afterAll(() => site.stop());
test.use({ viewport: { width: 900, height: 600 }, contextOptions: { reducedMotion: 'reduce' } });

async function open(page: Page, options?: object) {
  await page.goto(`${site.url}examples/classic.html`);
  await page.setContent(BARE_PAGE);
  if (options) await page.evaluate((options) => drawn((window.puzzle = mount(options))), options);
}

const pieces = (page: Page) =>
  page.evaluate(() =>
    core.view(puzzle.state).pieces.map((piece) => ({ ...piece, ...puzzle.toClient(piece) })),
  );
const places = (page: Page) => page.evaluate(() => homes().map((home) => puzzle.toClient(home)));
const pieceWidth = async (page: Page) => places(page).then(([a, b]) => b.x - a.x);

test('a mouse solves it, with one solved event, and the picture has no seams', async ({ page }) => {
  await open(page, { cut: 'voronoi-tabs' });
  await page.evaluate(() => {
    window.solved = 0;
    puzzle.on('solved', () => solved++);
  });
  const [from, to] = [await pieces(page), await places(page)];
  const line = (a, b) =>
    Array.from({ length: 400 }, (_, at) => ({
      x: a.x + ((b.x - a.x) * at) / 400,
      y: a.y + ((b.y - a.y) * at) / 400,
    }));
  for (let id = 0; id < 11; id++) await drag(page, from[id], { x: to[id].x + 6, y: to[id].y - 6 });
  const gaps = async () =>
    (await pixelsAt(page, line(to[4], to[7]))).filter((pixel) => pixel[3] < 255);
  await expect.poll(gaps).toEqual([]);
  await drag(page, from[11], to[11]);
  expect(await page.evaluate(() => [solved, core.status(puzzle.state)])).toEqual([1, 'won']);

  const difference = () =>
    page.evaluate(async () => {
      const picture = Object.assign(new Image(), { src: 'examples/picture.svg' });
      await picture.decode();
      const { frame } = core.view(puzzle.state);
      const start = puzzle.toClient(frame);
      const end = puzzle.toClient({ x: frame.x + frame.width, y: frame.y + frame.height });
      const whole = new OffscreenCanvas(900, 560).getContext('2d');
      whole.drawImage(picture, start.x, start.y, end.x - start.x, end.y - start.y);
      // The sky is smooth here, so any line across it would stand out.
      const [width, height] = [end.x - start.x, end.y - start.y];
      const strip = [start.x + 0.32 * width, start.y + 0.155 * height, 0.4 * width, 1].map(
        Math.round,
      );
      const [shown, due] = [host.querySelector('canvas').getContext('2d'), whole].map(
        (context) => context.getImageData(...strip).data,
      );
      return Math.max(...shown.map((value, at) => Math.abs(value - due[at])));
    });
  await expect.poll(difference).toBeLessThan(6);
});

test('repainting only what changed gives the same pixels as painting afresh', async ({ page }) => {
  await open(page, { columns: 9, rows: 6, rotation: true, ghost: 0.3 });
  const worst = await page.evaluate(async () => {
    const pixels = (root) =>
      root.querySelector('canvas').getContext('2d').getImageData(0, 0, 900, 560).data;
    const twinHost = Object.assign(document.createElement('div'), { style: 'height: 560px' });
    document.body.append(twinHost);
    const [first, home] = [puzzle.state, homes()];
    const earlier = [];
    let worst = 0;
    for (let step = 1; step <= 60; step++) {
      const piece = (step * 7) % 26;
      const by = (360 - core.view(puzzle.state).pieces[piece].rotation) % 360;
      const off = [0, 170, 170, -260][step % 4] * (step % 9 ? 1 : 0.5);
      earlier.push(puzzle.state);
      puzzle.play({ type: 'rotate', piece, by });
      puzzle.play({ type: 'drop', piece, x: home[piece].x + off, y: home[piece].y + off / 3 });
      if (step % 11 === 0) puzzle.setState(earlier.at(-3));
      puzzle.select([piece, 40 + (step % 5)]);
      if (step % 3) puzzle.select([]);
      await drawn();
      if (step % 12) continue;
      const twin = mount({ state: first, ghost: 0.3 }, twinHost);
      await twin.ready;
      twin.setState(puzzle.state);
      twin.select(puzzle.selection);
      await drawn(twin);
      const [a, b] = [pixels(host), pixels(twinHost)];
      const over = (data, at) => (data[at] * data[at | 3]) / 255;
      worst = Math.max(worst, a.filter((_, at) => Math.abs(over(a, at) - over(b, at)) > 70).length);
      twin.destroy();
    }
    return worst;
  });
  // Clipping changes the smoothing of an odd pixel; a stale piece or shadow would be hundreds.
  expect(worst).toBeLessThan(20);
});

test('it draws nothing when idle or in mid-drag, and its bitmaps stay bounded', async ({
  page,
}) => {
  await open(page);
  await page.evaluate(() => {
    window.canvases = [];
    window.draws = 0;
    const { getContext } = HTMLCanvasElement.prototype;
    const { drawImage } = CanvasRenderingContext2D.prototype;
    HTMLCanvasElement.prototype.getContext = function (...args) {
      canvases.push(this);
      return getContext.apply(this, args);
    };
    CanvasRenderingContext2D.prototype.drawImage = function (...args) {
      draws++;
      drawImage.apply(this, args);
    };
    window.megapixels = () =>
      canvases.reduce((sum, { width, height }) => sum + width * height, 0) / 1e6;
    window.drawsInFrames = async () => {
      const before = draws;
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      return draws - before;
    };
    return drawn((window.puzzle = mount({ columns: 60, rows: 40 })));
  });
  await expect.poll(() => page.evaluate(() => drawsInFrames())).toBe(0);
  const { x, y } = (await pieces(page))[0];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(450, 280);
  await expect.poll(() => page.evaluate(() => drawsInFrames())).toBe(0);
  const before = await page.evaluate(() => draws);
  await page.mouse.move(400, 250, { steps: 8 });
  expect(await page.evaluate(() => drawsInFrames().then(() => draws))).toBe(before);
  await page.mouse.up();

  await page.evaluate(() => (puzzle.zoomBy(40), drawn()));
  await page.mouse.move(450, 280);
  for (let sweep = 0; sweep < 8; sweep++) {
    await page.mouse.move(880, 540);
    await page.mouse.down({ button: 'middle' });
    await page.mouse.move(20, 20, { steps: 2 });
    await page.mouse.up({ button: 'middle' });
  }
  // 8 for the picture and its halves, and the rest for tiles of this screen's size.
  expect(await page.evaluate(() => megapixels())).toBeLessThan(13);
  expect(await page.evaluate(() => (puzzle.destroy(), [megapixels(), host.innerHTML]))).toEqual([
    0,
    '',
  ]);
});

test('the wheel scrolls the page unless asked, and zooms about the pointer', async ({ page }) => {
  await open(page, {});
  const width = await pieceWidth(page);
  await page.mouse.move(450, 280);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
  expect(await pieceWidth(page)).toBeCloseTo(width);

  await page.evaluate(() => puzzle.configure({ captureScroll: true }));
  const under = () => page.evaluate(() => puzzle.toTable({ x: 300, y: 200 }));
  const before = await under();
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, -150);
  await expect.poll(() => pieceWidth(page)).toBeGreaterThan(1.2 * width);
  expect((await under()).x).toBeCloseTo(before.x);
  expect(await page.evaluate(() => scrollY)).toBe(100);
});

test('fingers carry, turn and pinch on a sharp screen, and the bare table scrolls the page', async ({
  newPlayer,
}) => {
  const page = await newPlayer({ ...PHONE, deviceScaleFactor: 3 });
  await open(page, { rotation: true });
  expect(
    await board(page)
      .locator('canvas')
      .first()
      .evaluate(({ width }) => width),
  ).toBe(1080);
  const [piece] = await pieces(page);
  await page.touchscreen.tap(piece.x, piece.y);
  await swipe(page, piece, { x: piece.x + 5, y: piece.y - 40 });
  const [moved] = await pieces(page);
  expect(moved.rotation).toBe((piece.rotation + 90) % 360);
  expect(moved.y).toBeCloseTo(piece.y - 40, 0);

  const width = await pieceWidth(page);
  const apart = (gap) => [-gap, gap].map((dx) => ({ x: 180 + dx, y: 280 }));
  await touch(page, apart(30), apart(45), apart(60));
  expect((await pieceWidth(page)) / width).toBeCloseTo(2, 1);
  expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  await swipe(page, { x: 180, y: 300 }, { x: 180, y: 150 });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test('a pen carries a piece, a right click turns it, and Escape puts it back', async ({ page }) => {
  await open(page, { rotation: true });
  const [piece] = await pieces(page);
  const session = await page.context().newCDPSession(page);
  const pen = (type, { x, y }) =>
    session.send('Input.dispatchMouseEvent', {
      type,
      x,
      y,
      button: 'left',
      pointerType: 'pen',
      clickCount: 1,
    });
  await pen('mousePressed', piece);
  await pen('mouseMoved', { x: 400, y: 250 });
  await pen('mouseReleased', { x: 400, y: 250 });
  await page.mouse.click(400, 250, { button: 'right' });
  await page.mouse.down();
  await page.mouse.move(500, 300);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  const [after] = await pieces(page);
  expect([Math.round(after.x), after.rotation]).toEqual([400, (piece.rotation + 90) % 360]);
});

test('a box selects several pieces, which move together', async ({ page }) => {
  await open(page, {});
  const before = await pieces(page);
  const left = before.filter(({ x }) => x < 450);
  await page.keyboard.down('Shift');
  await drag(page, { x: 2, y: 2 }, { x: 450, y: 558 });
  await page.keyboard.up('Shift');
  expect((await page.evaluate(() => puzzle.selection)).sort()).toEqual(
    left.map(({ id }) => id).sort(),
  );
  await drag(page, left[0], { x: left[0].x + 20, y: left[0].y });
  const shifts = (await pieces(page)).map(({ x }, id) => Math.round(x - before[id].x));
  expect(shifts).toEqual(before.map(({ x }) => (x < 450 ? 20 : 0)));
});

test('holding a piece at the edge scrolls the table', async ({ page }) => {
  await open(page, { columns: 9, rows: 6 });
  await page.evaluate(() => {
    puzzle.play({ type: 'drop', piece: 0, ...puzzle.toTable({ x: 450, y: 280 }) });
    puzzle.zoomBy(3);
  });
  const [before] = await places(page);
  await page.mouse.move(450, 280);
  await page.mouse.down();
  await page.mouse.move(896, 280);
  await expect.poll(async () => (await places(page))[0].x).toBeLessThan(before.x - 50);
  await page.mouse.up();
  expect((await pieces(page))[0].x).toBeCloseTo(896, 0);
});

test('it takes any kind of picture, and backs a transparent one', async ({ page }) => {
  await open(page);
  const otherOrigin = await hostFolder(PACKAGE);
  const outcomes = await page.evaluate(async (foreign) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 90, height: 60 });
    canvas.getContext('2d');
    const pictures = [
      `${foreign}examples/picture.svg`,
      Object.assign(new Image(), { loading: 'lazy', src: 'examples/picture.svg?lazy' }),
      await new Promise((resolve) => canvas.toBlob(resolve)),
      await createImageBitmap(canvas),
      canvas,
    ];
    const outcomes = [];
    for (const picture of pictures) {
      window.puzzle?.destroy();
      window.puzzle = mount({ picture, backing: '#123456' });
      await Promise.all([drawn(), puzzle.ready.then(core.unwrap)]);
      outcomes.push(core.view(puzzle.state).frame.width);
    }
    return outcomes;
  }, otherOrigin.url);
  otherOrigin.stop();
  expect(outcomes).toEqual([1200, 1200, 90, 90, 90]);
  expect(await pixelsAt(page, (await pieces(page)).slice(0, 1))).toEqual([[0x12, 0x34, 0x56, 255]]);
});

test('a failed load and refused options are reported and shown', async ({ page }) => {
  await open(page);
  const outcomes = await page.evaluate(async () => {
    const empty = Object.assign(document.createElement('canvas'), { width: 0 });
    const cases = [
      { picture: '<b>gone.jpg' },
      { picture: new Blob(['words']) },
      { picture: empty },
      { picture: 7 },
      { columns: 30_000 },
      { state: {} },
    ];
    const outcomes = [];
    for (const options of cases) {
      const handle = mount(options);
      const [event, result] = await Promise.all([
        new Promise((resolve) => handle.on('error', resolve)),
        handle.ready,
      ]);
      const shown = host.querySelector('[role=alert]').textContent === event.message;
      outcomes.push(`${result.error.code} ${shown} ${handle.play({ type: 'gather' }).error.code}`);
      handle.destroy();
    }
    return outcomes;
  });
  expect(outcomes).toEqual([
    ...Array(4).fill('picture-failed true not-ready'),
    ...Array(2).fill('invalid-options true not-ready'),
  ]);
});

test('it survives a hidden host, resizing, and being destroyed at any moment', async ({ page }) => {
  await open(page);
  await page.route('**/never.jpg', () => {});
  const early = await page.evaluate(async () => {
    const handle = mount({ picture: 'never.jpg' });
    handle.destroy();
    handle.destroy();
    return [(await handle.ready).error.code, host.innerHTML];
  });
  expect(early).toEqual(['destroyed', '']);

  await page.evaluate(async () => {
    host.hidden = true;
    await (window.puzzle = mount({})).ready;
  });
  for (const style of ['height: 500px', 'width: 400px', 'width: 600px; scale: 0.8']) {
    await page.evaluate((style) => (Object.assign(host, { hidden: false, style }), drawn()), style);
    expect((await pixelsAt(page, await pieces(page))).map((pixel) => pixel[3])).toEqual(
      Array(12).fill(255),
    );
  }
  await page.evaluate(() => {
    const canvas = host.querySelector('canvas');
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
    return drawn();
  });
  expect((await pixelsAt(page, await pieces(page)))[0][3]).toBe(255);
  await page.evaluate(() => puzzle.on('move', () => puzzle.destroy()));
  await drag(page, (await pieces(page))[0], (await places(page))[0]);
  expect(await page.evaluate(() => [core.progress(puzzle.state).placed, host.innerHTML])).toEqual([
    1,
    '',
  ]);
});

test('the examples run', async ({ page }) => {
  await page.goto(`${site.url}examples/jigsaw.html`);
  await page.getByLabel('Pieces').fill('4');
  await page.getByLabel('Rotation').check();
  await expect(board(page)).toHaveCSS('touch-action', 'pan-x pan-y');
  await board(page).focus();
  for (let piece = 0; piece < 4; piece++) await placeByKeyboard(page);
  await expect(page.locator('output')).toHaveText('Solved!');

  await page.goto(`${site.url}examples/classic.html?seed=1`, { waitUntil: 'networkidle' });
  const classic = new Puzzle({ seed: 1 });
  const onPage = ({ x, y }) => ({ x: x + 8, y: y + 8 });
  for (const [id, piece] of classic.getPuzzlePieces().entries()) {
    await drag(page, onPage(piece.getCenter()), onPage(classic.getBoardPieces()[id].getCenter()));
  }
  await expect(page).toHaveTitle('YOU WON!');

  await page.setContent(
    execFileSync(process.execPath, [`${PACKAGE}/examples/laser-cut.js`], { encoding: 'utf8' }),
  );
  expect((await page.locator('svg').boundingBox()).width).toBeCloseTo((300 / 25.4) * 96, 0);
});
