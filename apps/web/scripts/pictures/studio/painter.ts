import { createCanvas, Path2D, type Canvas, type SKRSContext2D } from '@napi-rs/canvas';
import { mix, translucent } from './colour';
import { Dice } from './dice';
import { HEIGHT, oval, polyline, WIDTH, type Box, type Point } from './geometry';

export type Paint = SKRSContext2D['fillStyle'];

interface Pose {
  readonly scale?: number;
  /** Scales the height further. */
  readonly stretch?: number;
  readonly angle?: number;
  readonly mirror?: boolean;
}

/** A canvas with its own dice. */
export class Painter extends Dice {
  readonly canvas: Canvas = createCanvas(WIDTH, HEIGHT);
  readonly context: SKRSContext2D = this.canvas.getContext('2d');

  constructor(seed: number) {
    super(seed);
    this.context.lineCap = 'round';
    this.context.lineJoin = 'round';
  }

  fill(shape: string, paint: Paint): void {
    this.context.fillStyle = paint;
    this.context.fill(new Path2D(shape));
  }

  stroke(shape: string, paint: Paint, width: number): void {
    this.context.strokeStyle = paint;
    this.context.lineWidth = width;
    this.context.stroke(new Path2D(shape));
  }

  outlined(shape: string, paint: Paint, edge: Paint, width: number): void {
    this.fill(shape, paint);
    this.stroke(shape, edge, width);
  }

  line(points: readonly Point[], paint: Paint, width: number): void {
    this.stroke(polyline(points), paint, width);
  }

  box(box: Box, paint: Paint, corner = 0): void {
    this.context.fillStyle = paint;
    this.context.beginPath();
    this.context.roundRect(...box, corner);
    this.context.fill();
  }

  disc([x, y]: Point, radius: number, paint: Paint): void {
    this.fill(oval(x, y, radius), paint);
  }

  /** A gradient through evenly spaced colours. */
  fade(from: Point, to: Point, ...colours: string[]): Paint {
    const gradient = this.context.createLinearGradient(...from, ...to);
    colours.forEach((colour, at) => gradient.addColorStop(at / (colours.length - 1), colour));
    return gradient;
  }

  radial(centre: Point, radius: number, ...colours: string[]): Paint {
    const gradient = this.context.createRadialGradient(...centre, 0, ...centre, radius);
    colours.forEach((colour, at) => gradient.addColorStop(at / (colours.length - 1), colour));
    return gradient;
  }

  glow(centre: Point, radius: number, colour: string, strength: number): void {
    const stops = [1, 0.4, 0.12, 0].map((share) => translucent(colour, share * strength));
    this.disc(centre, radius, this.radial(centre, radius, ...stops));
  }

  /** A slightly different colour, as no two brush loads are alike. */
  vary(colour: string, amount: number): string {
    const stray = this.pick(['#ffffff', '#fff0a0', '#ff6a70', '#20a0c0', '#201050', '#102030']);
    return mix(colour, stray, this.between(0, amount));
  }

  /** Draws with the origin moved to a point. */
  at(
    [x, y]: Point,
    { scale = 1, stretch = 1, angle = 0, mirror = false }: Pose,
    draw: () => void,
  ): void {
    this.#temporarily(draw, () => {
      this.context.translate(x, y);
      this.context.rotate(angle);
      this.context.scale(mirror ? -scale : scale, scale * stretch);
    });
  }

  /** Draws, and then draws the mirror image. */
  bothSides(draw: () => void): void {
    for (const mirror of [false, true]) this.at([0, 0], { mirror }, draw);
  }

  within(shape: string, draw: () => void): void {
    this.#temporarily(draw, () => this.context.clip(new Path2D(shape)));
  }

  faintly(opacity: number, draw: () => void): void {
    this.#temporarily(draw, () => (this.context.globalAlpha *= opacity));
  }

  /** Fills a shape that stands `lift` pixels above what is behind it, like cut paper. */
  raised(shape: string, paint: Paint, lift: number, darkness = 0.4): void {
    // A canvas does not scale shadows, and full ones would bury a small thing.
    const { a, b } = this.context.getTransform();
    const reach = lift * Math.min(1, Math.hypot(a, b)) ** 0.7;
    this.#temporarily(
      () => this.fill(shape, paint),
      () => {
        this.context.shadowColor = translucent('#12061f', darkness);
        this.context.shadowBlur = reach * 1.6;
        this.context.shadowOffsetX = reach * 0.3;
        this.context.shadowOffsetY = reach * 0.5;
      },
    );
  }

  #temporarily(draw: () => void, change: () => void): void {
    this.context.save();
    change();
    draw();
    this.context.restore();
  }
}
