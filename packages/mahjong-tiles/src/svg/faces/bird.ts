import type { Theme } from '../themes';
import {
  dot,
  dots,
  fill,
  leaf,
  line,
  ORIGIN,
  outlined,
  petal,
  placed,
  sweep,
  type Point,
} from './brush';

/** Where each plume of the train starts, bends and ends in an eye, from the back to the front. */
// prettier-ignore
const PLUMES: readonly (readonly [bend: Point, eye: Point, angle: number])[] = [
  [[47, 50], [37, 70], 215], [[52, 48], [47.5, 67], 190], [[40, 54], [26, 70.5], 240],
  [[52, 40], [51.5, 54.5], 175], [[45, 48], [41.5, 58], 200], [[38, 50], [31.5, 61], 220],
  [[48, 36], [50, 42], 155], [[42, 42], [42.5, 47], 180],
];

function eye(ink: Theme): string {
  return (
    outlined(petal([0, 7], 0, 12, 8.6), ink.green, ink.face, 0.7) +
    dot([0, -0.9], 3, ink.gold) +
    dot([0, -0.6], 2, ink.blue) +
    dot(ORIGIN, 0.9, ink.sky)
  );
}

function train(ink: Theme): string {
  const root: Point = [34, 36];
  return (
    fill('M28 38l9-5c9 3 16 12 15 24l-5 9-11 3-9-1c5-9 5-20 1-30z', ink.green, 0.3) +
    outlined(
      PLUMES.map(([bend, end]) => sweep(root, bend, end, 4)).join(''),
      ink.green,
      ink.face,
      0.5,
    ) +
    PLUMES.map(([, end, angle]) => placed(end, 1, angle, eye(ink))).join('')
  );
}

function perch(ink: Theme): string {
  const leaves =
    leaf([10, 54], 170, 15, 3.6, 12) +
    leaf([10, 54], 140, 15, 3.4, 12) +
    leaf([10, 54], 200, 11, 3, 10);
  return (
    line('M5.5 54.5 14 52.5m2.4-.6L30 49', ink.green, 2.8) +
    line('M15 50.3l.9 4', ink.green, 1.2) +
    fill(leaves, ink.green)
  );
}

/** Bamboo 1: a peacock on a bamboo cane, with its train let down. */
export function peacock(ink: Theme): string {
  const crest: Point[] = [
    [19, 5.6],
    [22.4, 5.8],
    [25, 7.8],
  ];
  const flightFeathers = [104, 116, 128, 140].map((angle, index) =>
    outlined(
      leaf([26, 29.5], angle, 21 - index * 1.6, 5, -8),
      index % 2 ? ink.gold : ink.red,
      ink.face,
      0.6,
    ),
  );
  return [
    train(ink),
    perch(ink),
    line(
      'M22 41l1.5 4.5-2 4.5m-2.3 1 2.3-1 2 .4M27 41l1.5 4-1.3 3.8m-2 .9 2-.9 2 .2',
      ink.red,
      1.2,
    ),
    line('M18.5 11 19 6M18.5 11l3.9-5.2M18.5 11 25 7.8', ink.blue, 0.6),
    dots(crest, 1.25, ink.red),
    fill('M13.5 12.6 7.5 15.3l6.2.6z', ink.gold),
    outlined(
      'M13 13.5c.5-3.6 6-4.6 8-1.4 2 3.3-.8 7.4-.4 10.6.4 3 4 3.4 8 4.6 5 1.5 8.5 6 10 11.5-5 4.6-15 5.6-21 1.4-5.5-4-6-10-4.2-15 1.2-3.4 3.2-5.6 2.8-7.6-.3-1.4-3.5-1.4-3.2-4.1z',
      ink.blue,
      ink.face,
      0.7,
    ),
    line(
      'M14.8 29q1.2 1.8 2.6 0 1.2 1.8 2.6 0M15.3 32.5q1.2 1.8 2.6 0 1.2 1.8 2.6 0M17.3 36q1.2 1.8 2.6 0 1.2 1.8 2.6 0M15.7 25.5q1.2 1.8 2.6 0',
      ink.face,
      0.55,
    ),
    ...flightFeathers,
    outlined(
      'M22 30c1-4 8-4 12 0 1 2-1 3-2.3 2.3.8 2.2-1.4 3.3-3 2 0 2.4-2.6 2.6-3.6 1-2-.6-3.6-3-3.1-5.3z',
      ink.green,
      ink.face,
      0.7,
    ),
    dot([16.6, 13.2], 1.45, ink.face),
    dot([16.4, 13.2], 0.75, ink.black),
  ].join('');
}
