import { palette, shade } from '../studio/colour';
import { oval, type Point } from '../studio/geometry';
import type { Painter } from '../studio/painter';

const COATS = palette('#e2483d #f2b134 #2a9d8f #3d6fd1 #f4e9d4 #e86fa0 #7a4fb5 #ee7b30');
const SKINS = palette('#f6cfae #e0a97c #b57a4e #7c4a2d');
const HAIR = palette('#2a1a1c #5b3420 #c98a35 #d8d2cc #a8401f');

/** A stroller, who stands on the point. */
export function person(p: Painter, foot: Point, height: number): void {
  const [coat, skin, stride] = [p.pick(COATS), p.pick(SKINS), p.between(4, 13)];
  p.at(foot, { scale: height / 100, mirror: p.chance(0.5) }, () => {
    p.stroke(`M-3-42L${-stride}-3h5M3-42L${stride}-3h5`, '#2b2444', 7);
    const hem = p.pick([12, 13, 19]);
    p.fill(`M-9-76Q0-83 9-76L${hem}-32Q0-28 ${-hem}-32z`, coat);
    const hand: Point = [p.between(6, 22), p.pick([-46, -50, -84])];
    p.line([[0, -72], [7, -58], hand], shade(coat, 0.25), 6.5);
    p.disc(hand, 3.5, skin);
    p.disc([-1, -91], 10, p.pick(HAIR));
    p.disc([2, -88], 8, skin);
    p.stroke('M-6-78H7', p.pick(COATS), 5);
    if (p.chance(0.35)) p.fill(`${oval(0, -95, 15, 2.5)}M-8-95a8 10 0 0 1 16 0z`, p.pick(COATS));
  });
}
