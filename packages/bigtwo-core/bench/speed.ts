/* Whole games of uniformly random moves, passes included, through the public API. */
import { applyMove, createGame, legalMoves, unwrap, view } from 'bigtwo-core';
import { formatMean, timed } from './statistics';

const GAMES_PER_RUN = 10_000;
const RUNS = 10;

/** Returns the number of moves made. */
function playGame(seed: number): number {
  let state = unwrap(createGame({ seed }));
  let made = 0;
  for (let turn = view(state).turn; turn !== null; turn = view(state).turn, made++) {
    const moves = legalMoves(view(state, turn));
    state = unwrap(applyMove(state, moves[Math.floor(Math.random() * moves.length)]!)).state;
  }
  return made;
}

function playRun(run: number): number {
  let made = 0;
  for (let game = 0; game < GAMES_PER_RUN; game++) made += playGame(run * GAMES_PER_RUN + game);
  return made;
}

const movesPerGame = playRun(RUNS) / GAMES_PER_RUN;
const rates = Array.from({ length: RUNS }, (_, run) => {
  const [, time] = timed(() => playRun(run));
  return (1000 * GAMES_PER_RUN) / time;
});
console.log(
  `${formatMean(rates, 0)} random games a second, of ${movesPerGame.toFixed(0)} moves each`,
);
