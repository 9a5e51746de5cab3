// Paints the jigsaw's built-in pictures: all of them, or those whose ids are given.
import { writeFileSync } from 'node:fs';
import { createCanvas, type Canvas } from '@napi-rs/canvas';
import { paintBalloons } from './balloons';
import { paintCabinet } from './cabinet';
import { paintCanal } from './canal';
import { paintGarden } from './garden';
import { paintReef } from './reef';
import { HEIGHT, WIDTH } from './studio/geometry';
import { Painter } from './studio/painter';
import { paintValley } from './valley';

const SCENES: Record<string, { seed: number; paint: (painter: Painter) => void }> = {
  balloons: { seed: 1, paint: paintBalloons },
  canal: { seed: 2, paint: paintCanal },
  reef: { seed: 3, paint: paintReef },
  garden: { seed: 4, paint: paintGarden },
  cabinet: { seed: 5, paint: paintCabinet },
  valley: { seed: 6, paint: paintValley },
};
const FOLDER = new URL('../../src/lib/games/puzzle/pictures/', import.meta.url);
const QUALITY = 55;
const THUMBNAIL_WIDTH = 480;

function thumbnail(picture: Canvas): Canvas {
  const small = createCanvas(THUMBNAIL_WIDTH, (THUMBNAIL_WIDTH * HEIGHT) / WIDTH);
  const context = small.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, small.width, small.height);
  return small;
}

function save(name: string, canvas: Canvas): void {
  const bytes = canvas.encodeSync('webp', QUALITY);
  writeFileSync(new URL(name, FOLDER), bytes);
  console.log(`${name}: ${Math.round(bytes.length / 1000)} kB`);
}

const wanted = process.argv.slice(2);
for (const id of wanted.length > 0 ? wanted : Object.keys(SCENES)) {
  const scene = SCENES[id];
  if (!scene) throw new Error(`No picture is called ${id}. Try ${Object.keys(SCENES).join(', ')}.`);
  const painter = new Painter(scene.seed);
  scene.paint(painter);
  save(`${id}.webp`, painter.canvas);
  save(`${id}-thumbnail.webp`, thumbnail(painter.canvas));
}
