import { markDailyWon } from '$lib/play/daily';
import { SavedGame } from '$lib/storage/saved-game';
import { Statistics } from '$lib/storage/statistics.svelte';
import { clearUnfinished } from '$lib/storage/unfinished';
import { isBuiltIn } from './deal';
import { Round } from './round.svelte';

/** What outlives the page: the round to resume, and the results of earlier ones. */
export class Records {
  readonly statistics = new Statistics('mahjong');
  readonly #saved = new SavedGame('mahjong', { open: Round.open });

  resume(): Round | undefined {
    return this.#saved.load();
  }

  keep(round: Round): void {
    if (round.view.status === 'won') return this.#saved.clear();
    this.#saved.save(round.toStored(), round.summary);
    if (!round.isUnderWay) clearUnfinished('mahjong');
  }

  /** Counts a round as won or given up. Gives a win's place among the best times, if it has one. */
  finish({ deal, view, timer, isAssisted }: Round): number | undefined {
    const { layout, seed, daily } = deal;
    const won = view.status === 'won';
    if (won && daily) markDailyWon('mahjong', daily);
    const name = isBuiltIn(layout) ? layout.name : `${layout.name} (${layout.slots.length} tiles)`;
    return this.statistics.record({
      category: isAssisted ? `${name}, assisted` : name,
      won,
      ms: timer.ms,
      detail: daily ? 'Daily challenge' : `Game ${seed}`,
    });
  }
}
