import { applyMove, createGame, status, unwrap, view } from 'mahjong-tiles/solitaire';
import { boardSvg } from 'mahjong-tiles/svg';

export default function play(root: HTMLElement): void {
  let game = unwrap(createGame());
  let picked: number | undefined;
  const draw = (message: string): void => {
    root.innerHTML = unwrap(boardSvg(view(game)));
    root.append(status(game) === 'playing' ? message : `The game is ${status(game)}.`);
  };

  root.onclick = ({ target }) => {
    const tile = (target as Element).closest<SVGElement>('[data-slot]');
    if (!tile) return;
    const slot = Number(tile.dataset.slot);
    if (picked === undefined) {
      picked = slot;
      tile.style.filter = 'sepia(1) saturate(3)';
      return;
    }
    const result = applyMove(game, { type: 'match', slots: [picked, slot] });
    picked = undefined;
    if (result.ok) game = result.value.state;
    draw(result.ok ? 'A match.' : result.error.message);
  };

  draw('Pick two free tiles that match.');
}
