import { CREAM, INK, palette, shade, tint } from '../studio/colour';
import { blade, oval, spread, star, times, TURN } from '../studio/geometry';
import type { Painter } from '../studio/painter';
import { BRASS, rounded, solid, type Exhibit } from './materials';

const BINDINGS = palette('#b8262f #1f6b52 #24478f #d98a1f #6b2f7a #e8d9b0 #1f8a96 #c9502a #2a2440');

function spine(p: Painter, thickness: number, height: number, colour: string): void {
  const half = thickness / 2;
  p.raised(
    `M${-half} 0V${-height}Q0 ${-height - 6} ${half} ${-height}V0z`,
    rounded(p, shade(colour, 0.05), half * 1.3),
    10,
    0.55,
  );
  for (const y of [12, 20, height - 14, height - 22]) p.box([-half, -y, thickness, 3], BRASS);
  p.box(
    [-half + 5, -height * 0.8, thickness - 10, height * 0.17],
    p.pick([CREAM, INK, shade(colour, 0.5)]),
    3,
  );
  for (const y of [0.76, 0.715, 0.67])
    p.box([-half + 10, -height * y, thickness - 20, 3], '#c9922a');
  const ornament = p.pick([star(4, 10, 3), star(6, 9, 4), oval(0, 0, 5), blade([0, 11], 0, 22, 9)]);
  for (const y of spread(0.2, 0.5, p.whole(2, 4)))
    p.at([0, -height * y], {}, () => p.fill(ornament, BRASS));
}

export function books(width: number): Exhibit {
  return (p) => {
    const binding = p.deck(BINDINGS);
    const shares = times(width / 44).map(() => p.between(0.7, 1.3));
    const unit = width / shares.reduce((sum, share) => sum + share);
    let left = -width / 2;
    for (const share of shares) {
      p.at([left + (share * unit) / 2, 0], {}, () =>
        spine(p, share * unit - 1, p.between(240, 345), binding()),
      );
      left += share * unit;
    }
  };
}

/** Books that lie flat, with something on top of them. */
export function onBooks(count: number, length: number, exhibit: Exhibit): Exhibit {
  return (p) => {
    const binding = p.deck(BINDINGS);
    for (const level of times(count)) {
      const own = length - level * 12;
      p.at([-own / 2 + p.jitter(8), -19 - level * 38], { angle: TURN / 4 }, () =>
        spine(p, 37, own, binding()),
      );
    }
    p.at([0, -count * 38], {}, () => exhibit(p));
  };
}

export const inkwell: Exhibit = (p) => {
  p.at([0, -50], { angle: 0.22 }, () => {
    const vane = 'M0-36C-40-80-26-170 14-220 40-160 36-80 0-36z';
    p.raised(vane, p.fade([0, -40], [0, -220], CREAM, '#3fc0c8', '#2447a8'), 12);
    p.within(vane, () =>
      spread(-40, -200, 18).forEach((y) =>
        p.stroke(`M-34 ${y - 26}L3 ${y}l34-30`, '#10204a55', 1.5),
      ),
    );
    p.stroke('M0 10Q-2-120 12-206', CREAM, 3);
  });
  solid(p, 'M-40 0v-34q0-14 24-18v-14h32v14q24 4 24 18V0z', '#232a6b', 40);
  p.box([-20, -72, 40, 10], BRASS, 3);
  p.box([-22, -32, 44, 22], CREAM, 3);
};

export const candle: Exhibit = (p) => {
  p.glow([0, -262], 170, '#ffd070', 0.9);
  solid(
    p,
    'M-44 0Q-40-16-10-22-22-44-8-60-20-80-8-98L-30-108v-8h60v8L8-98Q20-80 8-60 22-44 10-22 40-16 44 0z',
    BRASS,
    36,
  );
  solid(p, 'M-15-116v-116q15 6 30-2v118z', '#fbeccb', 22);
  p.stroke('M-13-228v26M10-230v44', '#fffaf0', 7);
  p.fill(
    'M0-232C-22-246-6-268 0-296 8-268 22-246 0-232z',
    p.fade([0, -232], [0, -290], '#ffffff', '#ffe066', '#ff8a2a'),
  );
};

export const cat: Exhibit = (p) => {
  const fur = '#f0923a';
  const body = 'M-74 0C-104-60-66-130-44-176H44C66-130 104-60 74 0z';
  const head = 'M-62-216-66-296-24-268Q0-274 24-268L66-296 62-216C70-150-70-150-62-216z';
  for (const shape of [body, head]) {
    p.raised(shape, rounded(p, fur, 120), 16, 0.5);
    p.within(shape, () =>
      p.bothSides(() => {
        if (shape === body) p.fill(oval(0, -120, 34, 74), CREAM);
        for (const y of shape === body ? spread(-140, -24, 5) : [-222, -204])
          p.fill(
            blade([shape === body ? 100 : 84, y], -1.75, shape === body ? 58 : 42, 9),
            shade(fur, 0.3),
          );
      }),
    );
  }
  for (const x of [-14, 0, 14]) p.fill(blade([x, -272], TURN / 2, 36, 5), shade(fur, 0.3));
  p.bothSides(() => {
    p.fill('M34-264 58-282 55-246z', '#f7a8a8');
    p.fill(oval(12, -188, 19, 15), CREAM);
    p.outlined(blade([11, -216], 1.42, 36, 22), '#a8e05a', INK, 2);
    p.fill(oval(28, -219, 4, 10), INK);
    p.stroke('M20-190l62-10M20-185l60 6', '#ffffff', 1.6);
    p.stroke('M0-196q2 16 16 11', INK, 1.8);
    p.stroke('M38-80 36-14', shade(fur, 0.3), 2.5);
    p.outlined(oval(19, -11, 19, 12), CREAM, tint(fur, 0.2), 2);
  });
  p.fill('M-8-203H8L0-193z', '#e86a7a');
  p.stroke('M-40-166Q0-148 40-166', '#c9202f', 8);
  p.disc([0, -147], 9, BRASS);
  p.stroke('M66-12C130-6 122-70 108-104', fur, 24);
  p.stroke('M100-30l18 8M105-56l20 0M102-82l20-6', shade(fur, 0.3), 6);
};

export const owl: Exhibit = (p) => {
  const body =
    'M-30-4C-84-40-76-110-62-150L-66-206-30-186Q0-194 30-186L66-206 62-150C76-110 84-40 30-4z';
  solid(p, body, '#9a6238', 90);
  p.fill(oval(0, -62, 42, 56), '#f7e2b8');
  for (const [x, y] of p.scatter([-20, -92, 30, 56], 18))
    p.stroke(`M${x - 5} ${y}l5 6 5-6`, '#9a6238', 2.4);
  p.bothSides(() => {
    for (const drop of [36, 18, 0])
      p.outlined(
        blade([58, -124 + drop], 3.2, 70, 24),
        shade('#9a6238', drop / 110),
        '#e8c088',
        1.5,
      );
    p.outlined(oval(28, -146, 29), CREAM, '#5c3420', 3);
    p.outlined(oval(27, -146, 13), INK, '#ffb81f', 8);
    p.disc([23, -150], 3, '#ffffff');
    p.stroke('M10-8v7M18-8v7M26-8v7', BRASS, 6);
  });
  p.fill('M-9-134H9L0-108z', '#f2921f');
};
