import { mountPuzzle } from 'puzzle-core/canvas';
import picture from '$lib/games/puzzle/pictures/reef.webp';

export default function play(root: HTMLElement): () => void {
  const table = root.appendChild(document.createElement('div'));
  table.style.cssText = 'width: 100%; height: 24rem';
  const puzzle = mountPuzzle(table, { picture, pieces: 12 });
  puzzle.on('solved', () => root.append('Solved!'));
  return () => puzzle.destroy();
}
