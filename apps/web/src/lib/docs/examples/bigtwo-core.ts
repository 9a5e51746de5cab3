import { applyMove, createGame, describeEvent, formatCards, unwrap } from 'bigtwo-core';
import { legalMoves, view, type Move } from 'bigtwo-core';
import { chooseMove } from 'bigtwo-core/bot';

const NAMES = ['South', 'East', 'North', 'West'];

export default function play(root: HTMLElement): void {
  let game = unwrap(createGame({}));
  const log: string[] = [];

  function move(made: Move): void {
    const { state, events } = unwrap(applyMove(game, made));
    game = state;
    log.push(...events.map((event) => describeEvent(event, NAMES)));
  }

  function draw(): void {
    for (let seat; (seat = view(game).turn);) {
      move(unwrap(chooseMove(view(game, seat), { level: 'normal', seed: log.length })));
    }
    const mine = view(game, 0);
    const story = document.createElement('p');
    story.innerText = log.slice(-4).join('\n');
    const choices = document.createElement('div');
    for (const choice of legalMoves(mine)) {
      const button = choices.appendChild(document.createElement('button'));
      button.textContent =
        choice.type === 'pass' ? 'Pass' : formatCards(choice.cards, { symbols: true });
      button.onclick = () => {
        move(choice);
        draw();
      };
    }
    root.replaceChildren(
      story,
      `You are South: ${formatCards(mine.hand, { symbols: true })}`,
      choices,
    );
  }

  draw();
}
