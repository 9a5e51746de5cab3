import { tileName } from 'mahjong-tiles';
import { applyMove, legalMoves } from 'mahjong-tiles/solitaire';
import type { GameState, Move, Pair } from 'mahjong-tiles/solitaire';
import { count } from '$lib/play/words';
import { announce, notify } from '$lib/ui/notices.svelte';
import { Advisor } from './advisor';
import { openBridge, reportFailure } from './bridge';
import { describeDeal, GENERATOR, type Deal } from './deal';
import { Records } from './records';
import { Round } from './round.svelte';

/** Why play cannot simply go on. */
interface Impasse {
  readonly title: string;
  readonly advice: string;
  readonly canShuffle: boolean;
}

const NO_MOVES: Impasse = {
  title: 'No moves left',
  advice: 'No two free tiles match.',
  canShuffle: true,
};
const LOST: Impasse = {
  title: 'This game cannot be won from here',
  advice: 'There are matches left, but none of them leads to a clear board.',
  canShuffle: true,
};

/** The game on the table, and all that a player can do to it. */
export class Table {
  readonly records = new Records();
  readonly advisor = new Advisor();
  readonly #dealer = openBridge();

  round = $state.raw(this.records.resume());
  selected = $state<number>();
  hinted = $state.raw<Pair>();
  impasse = $state.raw(this.round?.view.status === 'stuck' ? NO_MOVES : undefined);
  /** A win's place among the best times. */
  place = $state<number>();

  /** Gives the reason if there can be no such deal, and then leaves the table as it is. */
  async start(deal: Deal): Promise<string | undefined> {
    const { layout, seed, isRandom } = deal;
    const game = await this.#dealer
      .call('createGame', {
        layout,
        seed,
        deal: isRandom ? 'random' : 'winnable',
        generator: GENERATOR,
      })
      .catch(reportFailure);
    if (!game?.ok) return game?.error.message;
    this.#replaceRound(new Round(game.value, deal));
    return undefined;
  }

  restart(): void {
    if (!this.round) return;
    const again = new Round(this.round.start, this.round.deal);
    again.isAssisted = this.round.isAssisted;
    this.#replaceRound(again);
  }

  /** Selects a free tile, or matches it with the selected one. */
  pick(slot: number): void {
    const { round, selected } = this;
    if (!round?.view.free[slot]) return;
    round.timer.start();
    if (selected !== undefined && selected !== slot) {
      const move = { type: 'match', slots: [selected, slot] } as const;
      const step = applyMove(round.state, move);
      const name = tileName(round.view.tiles[slot]!);
      if (step.ok) return this.#advance(round, move, step.value.state, `Matched ${name}.`);
      announce(step.error.message);
    }
    this.selected = selected === slot ? undefined : slot;
  }

  undo(): void {
    if (this.round?.history.canUndo)
      this.#goTo(this.round, this.round.history.index - 1, 'Undone.');
  }

  redo(): void {
    if (this.round?.history.canRedo)
      this.#goTo(this.round, this.round.history.index + 1, 'Redone.');
  }

  async shuffle(): Promise<void> {
    const move = { type: 'shuffle' } as const;
    const asked = await this.#ask((round) =>
      this.#dealer.call('applyMove', round.state, move).catch(reportFailure),
    );
    if (!asked) return;
    const [round, step] = asked;
    if (step.ok) this.#advance(round, move, step.value.state, 'Shuffled, so that it can be won.');
    else this.impasse = { title: 'No way through', advice: step.error.message, canShuffle: false };
  }

  async hint(): Promise<void> {
    const asked = await this.#ask((round) => this.advisor.solve(round.view));
    if (!asked) return;
    const [{ view }, solution] = asked;
    this.selected = undefined;
    this.hinted = solution === 'unknown' ? legalMoves(view)[0]?.slots : solution.moves[0];
    if (!this.hinted) {
      this.impasse = view.status === 'stuck' ? NO_MOVES : LOST;
      return;
    }
    const names = this.hinted.map((slot) => tileName(view.tiles[slot]!));
    announce(`Hint: match ${names.join(' with ')}.`);
    if (solution === 'unknown') notify('These two match, but it is too hard to tell if they win.');
  }

  /** Undoes moves until the game can be won. */
  async takeBack(): Promise<void> {
    const asked = await this.#ask((round) => this.advisor.lastWinnable(round.positions));
    if (!asked) return;
    const [round, index] = asked;
    if (index === 'unknown') return notify('It is too hard to tell where this game went wrong.');
    if (index === null) {
      const advice = 'It was dealt at random. A shuffle arranges the tiles so that it can be.';
      this.impasse = { title: 'This deal could never be won', advice, canShuffle: true };
      return;
    }
    notify(`Took back ${count(round.history.index - index, 'move')}. From here you can win.`);
    this.#goTo(round, index, '');
  }

  /** Saves the clock. A tab that is not being played must not overwrite one that is. */
  saveIfPlaying(): void {
    if (this.round?.timer.running) this.records.keep(this.round);
  }

  markAssisted(): void {
    if (!this.round || this.round.isAssisted) return;
    this.round.isAssisted = true;
    this.records.keep(this.round);
  }

  dispose(): void {
    this.round?.timer.stop();
    this.advisor.dispose();
    this.#dealer.dispose();
  }

  /** Asks a worker for help, and drops the answer if the board has changed in the meantime. */
  async #ask<T>(
    question: (round: Round) => Promise<T | undefined>,
  ): Promise<[Round, T] | undefined> {
    const { round } = this;
    if (!round || round.view.status === 'won') return undefined;
    const position = round.view;
    const answer = await question(round);
    if (answer === undefined || this.round?.view !== position) return undefined;
    round.timer.start();
    this.markAssisted();
    return [round, answer];
  }

  #replaceRound(round: Round): void {
    this.round?.timer.stop();
    if (this.round?.isUnderWay) this.records.finish(this.round);
    this.round = round;
    this.#settle(round, `${describeDeal(round.deal)}.`);
  }

  #advance(round: Round, move: Move, state: GameState, news: string): void {
    round.record(move, state);
    if (round.view.status === 'won') {
      round.timer.stop();
      this.place = this.records.finish(round);
    }
    this.#settle(round, news);
  }

  #goTo(round: Round, index: number, news: string): void {
    if (round.view.status === 'won') return;
    round.timer.start();
    round.history.goTo(index);
    this.#settle(round, news);
  }

  /** Every change of position ends here, so no selection or hint outlives its board. */
  #settle(round: Round, news: string): void {
    this.selected = undefined;
    this.hinted = undefined;
    this.impasse = round.view.status === 'stuck' ? NO_MOVES : undefined;
    this.records.keep(round);
    announce(`${news} ${round.view.remaining} tiles left.`.trim());
  }
}
