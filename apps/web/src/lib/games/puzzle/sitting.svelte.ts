import { edgePieces, progress, saveGame, status, view, type GameState } from 'puzzle-core';
import { mountPuzzle, type PuzzleHandle } from 'puzzle-core/canvas';
import { markDailyWon } from '$lib/play/daily';
import { History } from '$lib/play/history.svelte';
import { Timer } from '$lib/play/timer.svelte';
import type { Statistics } from '$lib/storage/statistics.svelte';
import { notify } from '$lib/ui/notices.svelte';
import { describeRecipe, queryOf, type Recipe } from './recipe';
import { putOnShelf, removeFromShelf, takeFromShelf, type Resumed } from './shelf';

/** Each step can hold a list of thousands of joined pieces. */
const MOST_UNDOS = 100;

/** What a puzzle shows. */
export interface Subject {
  readonly title: string;
  /** A URL, or the photo itself. */
  readonly source: string | Blob;
  /** A photo's thumbnail, to keep on the shelf. */
  readonly thumbnail?: string;
}

/** One puzzle on the table: its game, its clock, and its place on the shelf. */
export class Sitting {
  readonly id: string;
  readonly isClassic: boolean;
  readonly timer = new Timer();
  /** Set once the picture has loaded. */
  puzzle = $state.raw<PuzzleHandle>();
  history = $state.raw<History<GameState>>();
  selection = $state.raw<readonly number[]>([]);
  problem = $state<string>();
  /** The time's place among the best, if it earned one. */
  rank = $state<number>();
  edgesOnly = $state(false);
  selecting = $state(false);

  readonly progress = $derived(this.history && progress(this.history.current));
  readonly isWon = $derived(this.history !== undefined && status(this.history.current) === 'won');
  readonly isPlaying = $derived(this.history !== undefined && !this.isWon);

  /** When the shelf's copy was written, or 0 while it has none. */
  #savedAt: number;

  constructor(
    readonly recipe: Recipe,
    readonly subject: Subject,
    private readonly statistics: Statistics,
    private readonly resumed?: Resumed,
  ) {
    this.id = queryOf(recipe);
    this.isClassic = recipe.cut === 'classic';
    this.timer.reset(resumed?.ms);
    this.#savedAt = resumed?.playedAt ?? 0;
  }

  /** Returns how to take the puzzle off the page again. */
  mount(host: HTMLElement): () => void {
    const { cut, columns, rows, rotation, seed, generator } = this.recipe;
    const puzzle = mountPuzzle(host, {
      picture: this.subject.source,
      state: this.resumed?.state,
      ...(cut === 'classic' ? { preset: cut } : { cut, rotation, generator, captureScroll: true }),
      columns,
      rows,
      seed,
      labels: { name: `Jigsaw puzzle: ${this.subject.title}`, failed: () => '' },
    });
    puzzle.on('ready', (state) => {
      this.puzzle = puzzle;
      this.history = new History([state]);
      // A photo cannot be made again from its link, so it is shelved before the first move.
      if (this.subject.thumbnail && !this.resumed) this.#save();
    });
    puzzle.on('error', ({ message }) => (this.problem = message));
    puzzle.on('selection', (pieces) => (this.selection = pieces));
    puzzle.on('move', ({ state }) => {
      this.wake();
      this.#remember(state);
      this.#endEdgesWhenDone();
      this.#save();
    });
    puzzle.on('solved', () => this.#finish());
    return () => {
      this.rest();
      puzzle.destroy();
    };
  }

  /** The clock runs from the first touch. */
  wake(): void {
    if (this.puzzle && status(this.puzzle.state!) === 'playing') this.timer.start();
  }

  /** Stops the clock and keeps its time, when the player looks away. */
  rest(): void {
    if (!this.timer.running) return;
    this.timer.stop();
    if (this.#savedAt > 0) this.#save();
  }

  /** Takes over what another tab has played meanwhile, so that this one cannot overwrite it. */
  async catchUp(): Promise<void> {
    const shelved = this.isPlaying ? await takeFromShelf(this.id) : undefined;
    // It was finished or discarded there, and must not come back unless it is played again here.
    if (!shelved) this.#savedAt = 0;
    if (!shelved || shelved.playedAt <= this.#savedAt) return;
    this.#savedAt = shelved.playedAt;
    this.timer.reset(shelved.ms);
    this.history = new History([shelved.state]);
    this.puzzle!.setState(shelved.state);
  }

  /** Goes back or forward by one move. On the classic board a locked piece stays locked. */
  step(direction: -1 | 1): void {
    if (!this.isPlaying || this.isClassic) return;
    const history = this.history!;
    history.goTo(history.index + direction);
    this.puzzle!.setState(history.current);
    this.#save();
  }

  toggleEdges(): void {
    this.edgesOnly = !this.edgesOnly;
    this.#endEdgesWhenDone();
  }

  toggleSelecting(): void {
    this.selecting = !this.selecting;
    if (!this.selecting) this.puzzle?.select([]);
  }

  /** Packs the selection together where most of it lies, or else all pieces around the frame. */
  gather(): void {
    const { puzzle, selection } = this;
    if (!puzzle) return;
    if (selection.length < 2) {
      const aspect = Math.max(0.25, Math.min(4, innerWidth / innerHeight));
      puzzle.play({ type: 'gather', edgesFirst: this.edgesOnly, aspect });
      puzzle.fit();
      return;
    }
    const { pieces } = view(puzzle.state!);
    const median = (axis: 'x' | 'y'): number =>
      selection.map((id) => pieces[id]![axis]).sort((a, b) => a - b)[selection.length >> 1]!;
    puzzle.play({ type: 'gather', pieces: selection, x: median('x'), y: median('y') });
  }

  #remember(state: GameState): void {
    const { states, index } = this.history!;
    const [oldest, ...later] = states.slice(Math.max(0, index + 1 - MOST_UNDOS), index + 1);
    this.history = new History([oldest!, ...later, state]);
  }

  /** Otherwise the table would be left without a piece to play. */
  #endEdgesWhenDone(): void {
    if (!this.edgesOnly || !this.isPlaying) return;
    const state = this.history!.current;
    const { pieces } = view(state);
    if (edgePieces(state).some((id) => pieces[id]!.group !== pieces[0]!.group)) return;
    this.edgesOnly = false;
    notify('The border is complete, so all pieces are shown.');
  }

  #save(): void {
    const state = this.puzzle!.state!;
    if (status(state) === 'won') return;
    const { title, thumbnail, source } = this.subject;
    const photo = this.#savedAt === 0 && typeof source !== 'string' ? source : undefined;
    const { placed, total } = progress(state);
    this.#savedAt = Date.now();
    const entry = {
      title,
      thumbnail,
      kind: describeRecipe(this.recipe),
      percent: Math.floor((100 * placed) / total),
      ms: this.timer.ms,
      playedAt: this.#savedAt,
      save: saveGame(state),
    };
    void putOnShelf(this.id, entry, photo);
  }

  #finish(): void {
    const { recipe, timer } = this;
    timer.stop();
    this.edgesOnly = this.selecting = false;
    const category = describeRecipe(recipe);
    this.rank = this.statistics.record({
      category,
      won: true,
      ms: timer.ms,
      detail: this.subject.title,
    });
    if (recipe.daily) markDailyWon('puzzle', recipe.daily);
    void removeFromShelf(this.id);
  }
}
