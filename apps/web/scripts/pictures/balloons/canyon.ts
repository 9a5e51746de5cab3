import { bunting } from '../motifs/bunting';
import { person } from '../motifs/people';
import { broadleaf, foliage, poplar } from '../motifs/trees';
import { CREAM, mix, palette, shade, tint, translucent } from '../studio/colour';
import {
  arch,
  HEIGHT,
  oval,
  polyline,
  rectangle,
  spread,
  times,
  WIDTH,
  type Point,
} from '../studio/geometry';
import type { Painter } from '../studio/painter';

const FESTIVE = palette('#e63946 #ffc233 #1fa6a0 #3a6fd8 #f272a8 #8a4fc7');

/** A band of table mountains, striped with strata and dotted with trees. */
function ridge(p: Painter, level: number, relief: number, colour: string): void {
  const [swell, crag] = [p.wave(p.between(700, 1100)), p.wave(130)];
  const heightAt = (x: number): number => level - relief * Math.tanh(2.6 * swell(x)) + 5 * crag(x);
  const xs = spread(0, WIDTH, 240);
  const shape = `${polyline(xs.map((x) => [x, heightAt(x)]))}V${HEIGHT}H0z`;
  p.fill(shape, p.fade([0, level - relief], [0, level + 170], colour, mix(colour, '#ffd9b0', 0.5)));
  p.within(shape, () => {
    for (const y of spread(level - relief, level + 170, 14)) {
      const band = p.chance(0.5) ? tint(colour, 0.35) : shade(colour, 0.2);
      p.line(
        xs.map((x) => [x, y + 9 * swell(x * 2 + y)]),
        translucent(band, 0.5),
        p.between(2, 9),
      );
    }
    for (const x of spread(0, WIDTH, 60)) {
      const top = heightAt(x);
      p.fill(
        `M${x} ${top + 6}l${p.between(12, 34)} ${p.between(50, 130)}l-24 -14z`,
        translucent(shade(colour, 0.5), 0.22),
      );
    }
  });
  const scrub = mix('#1f6b55', colour, 0.3);
  for (const [x, drop] of p.scatter([0, 30, WIDTH, 70], 64)) {
    if (p.chance(0.6))
      p.pick([poplar, broadleaf])(
        p,
        [x, heightAt(x) + drop],
        p.between(28, 50),
        p.vary(scrub, 0.25),
      );
  }
}

/** A limewashed house with a flat roof, a tiled one or a dome. */
function townHouse(p: Painter, foot: Point, scale: number): void {
  const wall = p.pick(palette('#fff3dc #fff3dc #ffd9a0 #f7b79a #ffe9c0 #bfe0dc'));
  const [half, top, trim] = [p.between(28, 42), -p.between(52, 88), p.pick(FESTIVE)];
  p.at(foot, { scale }, () => {
    if (p.chance(0.22)) {
      p.fill(arch([-22, top - 28, 44, 30]), p.fade([-22, 0], [22, 0], '#6fc8e8', '#1f5fb0'));
      p.stroke(`M0 ${top - 28}v-9`, '#ffc233', 3);
    }
    p.raised(rectangle([-half, top, 2 * half + 12, -top]), mix(wall, '#8a4a8a', 0.42), 6, 0.3);
    p.box([-half, top, 2 * half, -top], wall);
    if (p.chance(0.45))
      p.fill(`M${-half - 5} ${top + 2}l14-18H${half + 4}l13 18z`, p.vary('#c9482f', 0.2));
    for (const x of [-half + 9, half - 20]) {
      p.box([x - 3, top + 13, 17, 14], trim);
      p.fill(arch([x + 1, top + 11, 9, 16]), p.pick(['#43203f', '#ffd24d']));
    }
    p.fill(arch([p.jitter(14) - 7, -24, 14, 24]), shade(trim, 0.2));
    if (p.chance(0.4)) foliage(p, [half, -12], 15, p.pick(['#d1388c', '#3f8a58']), 30);
  });
}

/** Houses piled up a hill, from its summit down. */
function hillTown(p: Painter, [x, y]: Point, terraces: number, scale: number): void {
  for (const terrace of times(terraces)) {
    for (const place of times(terrace + 1).reverse()) {
      const left = x + ((place - terrace / 2) * 76 + p.jitter(12)) * scale;
      townHouse(p, [left, y + (terrace * 52 + p.jitter(9)) * scale], scale);
    }
  }
}

function tent(p: Painter, foot: Point, scale: number, colour: string): void {
  p.at(foot, { scale }, () => {
    p.fill(oval(14, 0, 84, 9), '#3a1a4040');
    for (const stripe of times(8)) {
      const x = stripe * 16 - 64;
      const cloth = shade(stripe % 2 ? CREAM : colour, stripe * 0.025);
      p.box([x, -54, 16.5, 54], shade(cloth, 0.1));
      p.fill(
        `M0-122Q${x * 0.4} -78 ${x * 1.15} -56a9.2 9.2 0 0 0 18.4 0Q${(x + 16) * 0.4} -78 0-122z`,
        cloth,
      );
    }
    p.fill('M-18 0Q-4-20 0-44 4-20 18 0z', '#43203f');
    p.stroke('M0-120v-26', '#43203f', 2);
    p.fill('M0-147l26 7-26 8z', p.pick(FESTIVE));
  });
}

export function canyon(p: Painter): void {
  ridge(p, 1270, 50, '#b98ac0');
  ridge(p, 1360, 55, '#c9709a');
  ridge(p, 1470, 45, '#d96f5c');
  hillTown(p, [760, 1450], 6, 0.6);
  hillTown(p, [1340, 1490], 5, 0.55);
  hillTown(p, [1880, 1430], 7, 0.6);

  const roll = p.wave(1200);
  const fields = palette('#c9b04a #8fae4c #e0a94f #5f9a58 #b878a8 #a8b850');
  for (const level of [1585, 1650, 1725]) {
    const edge = spread(0, WIDTH, 80).map((x): Point => [x, level + 26 * roll(x + level * 7)]);
    p.raised(
      `${polyline(edge)}V${HEIGHT}H0z`,
      p.fade([0, 0], [WIDTH, 0], ...p.shuffled(fields)),
      8,
      0.25,
    );
    for (const [x, y] of p.scatter([0, level + 34, WIDTH, 70], 26))
      p.disc([x, y], p.between(2, 5), p.pick([CREAM, '#e63946', '#3f7a48', '#3f7a48']));
    for (const [x, y] of edge) {
      const green = p.pick(['#3f8a58', '#76a344', '#e0a030', '#2a6b5c']);
      if (p.chance(0.16)) poplar(p, [x, y + 14], p.between(90, 150), green);
      else if (p.chance(0.1)) broadleaf(p, [x, y + 14], p.between(70, 110), green);
      else if (p.chance(0.3)) foliage(p, [x, y], p.between(10, 18), green, 24);
    }
  }
  hillTown(p, [70, 1400], 8, 1.15);
  hillTown(p, [2370, 1460], 7, 1.15);
  const colour = p.deck(FESTIVE);
  for (const x of spread(560, 1980, 6)) {
    if (x < 1900) bunting(p, [x, 1625], [x + 284, 1625], 18, FESTIVE);
    tent(p, [x, 1756], 1.06, colour());
  }
  for (const x of spread(420, 2100, 44))
    person(p, [x + p.jitter(20), p.between(1772, 1798)], p.between(44, 62));
}
