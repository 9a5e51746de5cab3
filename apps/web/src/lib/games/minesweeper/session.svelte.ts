import {
  boardOf,
  boardStats,
  cellAt,
  type Cell,
  type GameState,
  type Result,
} from 'minesweeper-core';
import * as v from 'valibot';
import { markDailyWon } from '$lib/play/daily';
import { givingUp } from '$lib/play/giving-up';
import { playerName } from '$lib/play/player-name';
import { Setting } from '$lib/storage/setting.svelte';
import { Statistics } from '$lib/storage/statistics.svelte';
import type { Question } from '$lib/ui/Confirm.svelte';
import { notify } from '$lib/ui/notices.svelte';
import { Coach } from './coach.svelte';
import { createDealtGame, type Deal } from './deal';
import type { Imported } from './import-game';
import { dealInLink, isGameOf } from './link';
import { Round } from './round.svelte';
import { SavedRound, type RoundRecord } from './saved-round';
import { ask } from './solver';

/** Abandoning a game that has lasted this long takes a second thought. */
const LONG_GAME_MS = 30_000;

export interface Score {
  readonly bbbv: number;
  /** 3BV a second; undefined if the first click won. */
  readonly pace: string | undefined;
  /** The place among the best times, from 1. */
  readonly place: number | undefined;
}

/** What outlasts one round: the screen, the player's choices, the saved game and the records. */
export class Session {
  readonly noGuess = new Setting('minesweeper-no-guess', v.boolean(), false);
  readonly questionMarks = new Setting('minesweeper-question-marks', v.boolean(), false);
  readonly statistics = new Statistics('minesweeper');
  table = $state.raw<{ readonly round: Round; readonly coach: Coach }>();
  showsStart = $state(true);
  isFlagging = $state(false);
  score = $state.raw<Score>();
  /** Waits for the player to agree to lose the game in progress. */
  question = $state.raw<Question>();
  readonly #saved = new SavedRound();

  constructor(query: URLSearchParams) {
    const saved = this.#saved.load();
    if (saved) {
      this.#seat(saved);
      this.resume();
    }
    this.#openLink(query);
  }

  startDaily(): void {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is only read, once.
    this.#openLink(new URLSearchParams('daily'));
  }

  start(deal: Deal): Result<unknown> {
    const game = createDealtGame(deal);
    if (!game.ok) return game;
    const origin = deal.daily ? 'daily' : deal.seed === undefined ? 'fresh' : 'shared';
    const round = this.#begin(game.value, { origin, daily: deal.daily });
    if (deal.start) void round.deal(deal.start).then(() => this.#follow(round));
    // Loading the worker now keeps it from delaying the first click.
    else if (deal.noGuess) void ask('wake');
    return game;
  }

  startImported({ state, origin }: Imported): void {
    this.#confirming(0, () => {
      this.#begin(state, { origin });
      if (origin === 'position') this.table!.coach.toggleOdds();
    });
  }

  /** A new board of the same kind. An imported one has no kind, so it is played again. */
  restart(): void {
    const { round } = this.table!;
    if (round.isImported) return this.replay();
    const { width, height, mines, noGuess } = round.view;
    this.#confirming(LONG_GAME_MS, () => this.start({ width, height, mines, noGuess }));
  }

  /** The same board again, which counts as assisted, since the player has seen some of it. */
  replay(): void {
    const { opening, origin, daily } = this.table!.round;
    this.#confirming(LONG_GAME_MS, () => this.#begin(opening, { origin, daily, isAssisted: true }));
  }

  resume(): void {
    this.showsStart = false;
    const { round } = this.table!;
    if (round.isUnderWay && round.clicks > 0) round.timer.start();
  }

  leaveTable(): void {
    this.table?.round.timer.stop();
    this.save();
    this.showsStart = true;
  }

  /** A click or tap, or with `isAlternate` a long press: each reveals or marks, by the flag toggle. */
  press(cell: Cell, isAlternate = false): void {
    const { round } = this.table!;
    if (typeof cellAt(round.view, cell) === 'number') void round.play({ type: 'chord', ...cell });
    else if (this.isFlagging !== isAlternate) this.mark(cell);
    else void round.play({ type: 'reveal', ...cell });
  }

  /** Goes from no mark to a flag, to a question mark if those are on, and back. */
  mark(cell: Cell): void {
    const { round } = this.table!;
    const face = cellAt(round.view, cell);
    if (typeof face === 'number') return;
    const isQuestion = face === 'question' || (face === 'flag' && this.questionMarks.value);
    void round.play({ type: isQuestion ? 'question' : 'flag', ...cell });
  }

  save(): void {
    const round = this.table?.round;
    if (round?.isPlaying) this.#saved.save(round.record, round.summary);
  }

  #openLink(query: URLSearchParams): void {
    const linked = dealInLink(query);
    const round = this.table?.round;
    if (!linked) return;
    if (!linked.ok) notify(`This link does not work. ${linked.error.message}`, { tone: 'problem' });
    else if (round?.isPlaying && isGameOf(linked.value, round.state)) this.resume();
    else this.#confirming(0, () => this.start(linked.value));
  }

  #confirming(patienceMs: number, replace: () => void): void {
    const round = this.table?.round;
    if (!round?.isUnderWay || round.timer.ms < patienceMs) return replace();
    this.question = givingUp(round.summary, replace);
  }

  #begin(state: GameState, facts: Pick<RoundRecord, 'origin'> & Partial<RoundRecord>): Round {
    const left = this.table?.round;
    left?.timer.stop();
    if (left?.isUnderWay && left.origin !== 'position') {
      this.statistics.record({ category: left.category, won: false });
    }
    const name = playerName.value.trim() || 'Player';
    const round = this.#seat({
      name,
      isAssisted: false,
      clicks: 0,
      ms: 0,
      state,
      opening: state,
      ...facts,
    });
    this.showsStart = this.isFlagging = false;
    this.save();
    return round;
  }

  #seat(record: RoundRecord): Round {
    const round = new Round(record, (changed) => this.#follow(changed));
    this.table = { round, coach: new Coach(round) };
    this.score = undefined;
    return round;
  }

  #follow(round: Round): void {
    // The worker may deal a board after the player has moved on to another.
    if (round !== this.table?.round) return round.timer.stop();
    this.table.coach.follow();
    if (round.isPlaying) return this.save();
    this.#saved.clear();
    if (round.origin !== 'position') this.#record(round);
  }

  #record({ view, state, timer, category, daily }: Round): void {
    const won = view.status === 'won';
    const { bbbv } = boardStats(boardOf(state)!);
    const pace = timer.ms > 0 ? ((1000 * bbbv) / timer.ms).toFixed(2) : undefined;
    const time = pace && { ms: timer.ms, detail: `${pace} 3BV/s` };
    const place = this.statistics.record({ category, won, ...time });
    if (won && daily) markDailyWon('minesweeper', daily);
    this.score = won ? { bbbv, pace, place } : undefined;
  }
}
