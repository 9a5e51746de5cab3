import {
  createMatch,
  loadMatch,
  matchSeedOf,
  matchView,
  saveMatch,
  type MatchEvent,
  type MatchState,
} from 'bigtwo-core';
import * as v from 'valibot';
import { markDailyWon } from '$lib/play/daily';
import { givingUp } from '$lib/play/giving-up';
import { SavedGame } from '$lib/storage/saved-game';
import { Statistics } from '$lib/storage/statistics.svelte';
import type { Question } from '$lib/ui/Confirm.svelte';
import { notify } from '$lib/ui/notices.svelte';
import { LEVELS } from '../bots';
import { LocalTable } from './local-table.svelte';
import { linkToMatch, matchInLink, setupSchema, type Setup } from './setup';

interface Unfinished {
  readonly setup: Setup;
  readonly state: MatchState;
  /** The player quit it, so it waits on the start screen and does not resume by itself. */
  readonly wasLeft: boolean;
}

const saveSchema = v.object({ setup: setupSchema, match: v.string(), wasLeft: v.boolean() });

export function summarize({ setup, state }: Unfinished): string {
  const { number, deals } = matchView(state);
  const against = setup.mode === 'bots' ? `${LEVELS[setup.level].label} bots` : 'One screen';
  return setup.daily ? `Daily deal, ${setup.daily}` : `${against}, deal ${number} of ${deals}`;
}

/** Starts, saves and resumes the match on this device, and keeps its record. */
export class LocalPlay {
  table = $state.raw<LocalTable>();
  unfinished = $state.raw<Unfinished>();
  readonly statistics = new Statistics('bigtwo');

  readonly #saved = new SavedGame<Unfinished>('bigtwo', {
    open(data) {
      const { match, ...rest } = v.parse(saveSchema, data);
      const state = loadMatch(match);
      return state.ok ? { ok: true, value: { ...rest, state: state.value } } : state;
    },
  });

  constructor() {
    this.unfinished = this.#saved.load();
  }

  /** Follows a link, or else resumes. Gives a question if the link would replace another match. */
  arrive(query: URLSearchParams): Question | undefined {
    const linked = matchInLink(query);
    const { unfinished } = this;
    if (typeof linked === 'string')
      notify(`This link does not work. ${linked}`, { tone: 'problem' });
    if (typeof linked !== 'object') return void (unfinished?.wasLeft || this.resume());
    const run = (): void => this.start(linked.setup, linked.seed);
    if (!unfinished) return void run();
    const isTheSame =
      linkToMatch(unfinished.setup, matchSeedOf(unfinished.state)) ===
      linkToMatch(linked.setup, linked.seed);
    if (isTheSame) return void this.resume();
    return givingUp(summarize(unfinished), run);
  }

  start(setup: Setup, seed?: string): void {
    const match = createMatch({ rules: setup.rules, deals: setup.deals, seed });
    if (match.ok) this.#open(setup, match.value);
    else notify(match.error.message, { tone: 'problem' });
  }

  resume(): void {
    if (this.unfinished) this.#open(this.unfinished.setup, this.unfinished.state);
  }

  restart(): void {
    if (this.table) this.start({ ...this.table.setup, daily: undefined });
  }

  quit(): void {
    this.#save(true);
    this.table?.close();
    this.table = undefined;
  }

  #open(setup: Setup, state: MatchState): void {
    this.table?.close();
    this.table = new LocalTable(setup, state, (events) => {
      this.#save(false);
      for (const event of events) this.#record(setup, event);
    });
    this.#save(false);
  }

  #save(wasLeft: boolean): void {
    if (!this.table) return;
    const { setup, state, match } = this.table;
    this.unfinished = match.status === 'over' ? undefined : { setup, state, wasLeft };
    if (this.unfinished)
      this.#saved.save({ setup, match: saveMatch(state), wasLeft }, summarize(this.unfinished));
    else this.#saved.clear();
  }

  #record({ mode, level, daily }: Setup, event: MatchEvent): void {
    if (mode !== 'bots' || event.type !== 'deal-won') return;
    const won = event.seat === this.table?.game.seat;
    this.statistics.record({ category: `Deals against ${level} bots`, won });
    if (won && daily) markDailyWon('bigtwo', daily);
  }
}
