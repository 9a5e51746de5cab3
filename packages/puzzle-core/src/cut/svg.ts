import { BORDER, vertexAt, type Cut } from './cut';
import { moveToVertex, traceOutline, traceSide, type Pen } from './outline';

/** How `cutSvg` draws. */
export interface CutSvgOptions {
  /** The physical unit of the puzzle's width and height. Without one they are pixels. */
  readonly unit?: 'mm' | 'cm' | 'in' | 'pt' | 'px';
  /** The lines' colour; black by default. */
  readonly stroke?: string;
  /** In the puzzle's units; a hundredth of a piece by default. */
  readonly strokeWidth?: number;
  /** The URL of a picture to put under the lines, for printing. */
  readonly picture?: string;
}

/** Coordinates are kept to about this part of a piece, or finer. */
const PRECISION = 1e-4;

function pathData(cut: Cut, draw: (pen: Pen) => void): string {
  let scale = 1;
  while (scale * cut.pieceSize * PRECISION < 1) scale *= 10;
  const pair = (x: number, y: number): string =>
    `${Math.round(x * scale) / scale} ${Math.round(y * scale) / scale}`;
  let data = '';
  draw({
    moveTo: (x, y) => (data += `M${pair(x, y)}`),
    lineTo: (x, y) => (data += `L${pair(x, y)}`),
    bezierCurveTo: (ax, ay, bx, by, x, y) =>
      (data += `C${pair(ax, ay)} ${pair(bx, by)} ${pair(x, y)}`),
    closePath: () => (data += 'Z'),
  });
  return data;
}

export function outlinePath(cut: Cut, piece: number): string {
  return pathData(cut, (pen) => traceOutline(cut, piece, pen));
}

interface Side {
  readonly piece: number;
  readonly side: number;
}

function heading(cut: Cut, side: number): [number, number] {
  const from = vertexAt(cut, cut.sideStart[side]!);
  const to = vertexAt(cut, cut.sideEnd[side]!);
  const length = Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
  return [(to.x - from.x) / length, (to.y - from.y) / length];
}

function straightest(cut: Cut, after: number, options: Side[]): Side | undefined {
  const [x, y] = heading(cut, after);
  const straightness = ({ side }: Side): number => {
    const [nextX, nextY] = heading(cut, side);
    return x * nextX + y * nextY;
  };
  return options.sort((a, b) => straightness(b) - straightness(a))[0];
}

/** Draws each inner edge once, in long runs that go as straight as they can, to spare a cutter. */
function traceInnerEdges(cut: Cut, pen: Pen): void {
  const { firstSide, sideStart, sideEnd, across } = cut;
  const sides: Side[] = [];
  const leaving = Array.from({ length: cut.vertices.length / 2 }, (): Side[] => []);
  for (let piece = 0; piece < cut.count; piece++) {
    for (let side = firstSide[piece]!; side < firstSide[piece + 1]!; side++) {
      if (across[side] === BORDER) continue;
      sides.push({ piece, side });
      leaving[sideStart[side]!]!.push({ piece, side });
    }
  }

  // Runs that start at the border cross the whole sheet.
  const choices = ({ side }: Side): number => leaving[sideStart[side]!]!.length;
  sides.sort((a, b) => choices(a) - choices(b));
  const drawn = new Uint8Array(across.length);
  for (const first of sides) {
    if (drawn[first.side]) continue;
    moveToVertex(cut, sideStart[first.side]!, pen);
    for (let next: Side | undefined = first; next;) {
      const piece: number = next.piece;
      const side: number = next.side;
      traceSide(cut, piece, side, pen);
      const onward: Side[] = leaving[sideEnd[side]!]!;
      drawn[side] = drawn[onward.find((twin) => across[twin.side] === piece)!.side] = 1;
      next = straightest(
        cut,
        side,
        onward.filter((option) => !drawn[option.side]),
      );
    }
  }
}

function attribute(value: string | number): string {
  return `"${String(value).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;
}

export function drawCut(cut: Cut, options: CutSvgOptions): string {
  const { width, height } = cut;
  const { unit = '', stroke = '#000', strokeWidth = cut.pieceSize / 100, picture } = options;
  const size = `width="${width}" height="${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width=${attribute(width + unit)} height=${attribute(height + unit)} viewBox="0 0 ${width} ${height}">`,
    picture
      ? `<image href=${attribute(picture)} ${size} preserveAspectRatio="xMidYMid slice"/>`
      : '',
    `<g fill="none" stroke=${attribute(stroke)} stroke-width=${attribute(strokeWidth)} stroke-linejoin="round">`,
    `<path d="${pathData(cut, (pen) => traceInnerEdges(cut, pen))}"/>`,
    // The border comes last, so that the sheet holds still until the end.
    `<rect ${size}/>`,
    '</g></svg>',
  ].join('');
}
