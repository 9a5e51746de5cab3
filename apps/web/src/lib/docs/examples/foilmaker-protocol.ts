import { builtInCards } from 'foilmaker-protocol/deck';
import {
  applyMove,
  chooseMove,
  createGame,
  unwrap,
  view,
  type Move,
} from 'foilmaker-protocol/game';

export default function play(root: HTMLElement): void {
  const players = ['Player', 'Fox', 'Owl'];
  let game = unwrap(createGame({ rules: 'classic', players, deck: builtInCards(), rounds: 5 }));

  function move(mine: Move): void {
    const result = applyMove(game, mine);
    if (!result.ok) return root.append(result.error.message);
    game = result.value.state;
    for (const bot of [1, 2])
      game = unwrap(applyMove(game, unwrap(chooseMove(view(game, bot))))).state;
    draw();
  }

  function draw(): void {
    const { phase, clue, options, result, players } = view(game, 0);
    const text = document.createElement('p');
    const form = document.createElement('form');
    if (phase === 'suggesting') {
      form.innerHTML = '<input name="lie" aria-label="Your word" required> <button>Bluff</button>';
      form.onsubmit = (event) => {
        event.preventDefault();
        move({ type: 'suggest', seat: 0, text: form.lie.value });
      };
    }
    for (const option of options) {
      const button = form.appendChild(document.createElement('button'));
      Object.assign(button, { type: 'button', textContent: option.text });
      button.onclick = () => move({ type: 'choose', seat: 0, text: option.text });
    }
    const last = result && phase !== 'choosing' ? `It was “${result.answer}”.\n` : '';
    text.innerText = last + (phase === 'over' ? 'Game over.' : `A word for: ${clue}`);
    root.replaceChildren(
      text,
      form,
      players.map(({ name, score }) => `${name} ${score}`).join(' · '),
    );
  }

  draw();
}
