import { expect, test } from 'vitest';
import { BoardPiece, Piece, Puzzle, PuzzlePiece } from '.';

function setUp() {
  const puzzle = new Puzzle({ seed: 1 });
  const [pieces, board] = [puzzle.getPuzzlePieces(), puzzle.getBoardPieces()];
  const carry = (id, { x, y }) => {
    const from = pieces[id].getCenter();
    puzzle.onMousePress(from.x, from.y);
    puzzle.onMouseDrag(x, y);
    puzzle.onMouseRelease(x, y);
  };
  return { puzzle, pieces, board, carry };
}

test('both kinds are pieces, equal by id', () => {
  const { pieces, board, puzzle } = setUp();
  expect(pieces[2]).toBeInstanceOf(PuzzlePiece);
  expect(board[2]).toBeInstanceOf(BoardPiece);
  expect([pieces[2], board[2]].every((piece) => piece instanceof Piece)).toBe(true);
  expect([board[2], board[3], 2].map((other) => pieces[2].equals(other))).toEqual([
    true,
    false,
    false,
  ]);
  expect(board.map((piece) => piece.getId())).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  expect(puzzle.getSize()).toEqual({ width: 735, height: 380 });
});

test('a board piece contains its middle 50 × 50, and neither moves nor hides', () => {
  const place = setUp().board[5];
  place.move(9, 9);
  place.hide();
  expect(place.getBounds()).toEqual({ x: 225, y: 140, width: 100, height: 100 });
  expect(place.isVisible()).toBe(true);
  expect([place.contains(299, 166), place.contains(301, 190)]).toEqual([true, false]);
});

test('a puzzle piece contains its whole image, moves, hides and takes a highlight', () => {
  const { puzzle, pieces } = setUp();
  const [piece] = pieces;
  const { x, y } = piece.getCenter();
  expect([piece.contains(x + 49, y - 49), piece.contains(x + 51, y)]).toEqual([true, false]);
  piece.move(-3, 4);
  piece.showHighlight('red');
  expect([piece.getCenter(), piece.getHighlight()]).toEqual([{ x: x - 3, y: y + 4 }, 'red']);
  piece.hide();
  puzzle.onMousePress(x, y);
  puzzle.onMouseDrag(0, 0);
  expect(piece.getCenter()).toEqual({ x: x - 3, y: y + 4 });
  piece.show();
  expect(piece.isVisible()).toBe(true);
  expect(() => piece.move(NaN, 0)).toThrow(/finite/);
});

test('a drag keeps its offset, and the centre on the canvas', () => {
  const { puzzle, pieces } = setUp();
  const { x, y } = pieces[0].getCenter();
  puzzle.onMousePress(x + 30, y - 10);
  puzzle.onMouseDrag(-99, 999);
  expect(pieces[0].getCenter()).toEqual({ x: 0, y: 380 });
  puzzle.onMouseDrag(330, 290);
  puzzle.onMouseRelease();
  expect(pieces[0].getCenter()).toEqual({ x: 300, y: 300 });
});

test('the top piece is grabbed', () => {
  const { puzzle, pieces, carry } = setUp();
  carry(7, { x: 30, y: 350 });
  carry(2, { x: 40, y: 350 });
  puzzle.onMousePress(35, 350);
  puzzle.onMouseRelease(135, 350);
  expect([pieces[7].getCenter().x, pieces[2].getCenter().x]).toEqual([30, 140]);
});

test('a piece locks on release only, turns green and stays', () => {
  const { puzzle, pieces, carry } = setUp();
  const { x, y } = pieces[0].getCenter();
  puzzle.onMousePress(x, y);
  puzzle.onMouseDrag(80, 95);
  expect([pieces[0].isLocked(), pieces[0].getCenter()]).toEqual([false, { x: 80, y: 95 }]);
  puzzle.onMouseRelease(80, 95);
  carry(0, { x: 300, y: 300 });
  pieces[0].move(5, 5);
  expect([pieces[0].getHighlight(), pieces[0].getCenter()]).toEqual(['green', { x: 75, y: 90 }]);
});

test('the ninth piece wins and clears the highlights', () => {
  const { puzzle, pieces, board, carry } = setUp();
  for (const place of board) {
    expect(puzzle.isWon()).toBe(false);
    carry(place.getId(), place.getCenter());
  }
  expect(puzzle.isWon()).toBe(true);
  expect([...pieces, ...board].filter((piece) => piece.getHighlight())).toEqual([]);
});

test('refused options throw with their code', () => {
  expect(() => new Puzzle({ rows: 0 })).toThrow(
    expect.objectContaining({ code: 'invalid-options' }),
  );
});
