import type { GameEvent } from '../game/events';
import type { Move, MoveOutcome } from '../game/moves';
import { groupOf, type Puzzle } from '../game/puzzle';
import { progress } from '../game/view';
import { Camera } from './camera';
import { classicSkin } from './draw/classic-skin';
import { jigsawSkin } from './draw/jigsaw-skin';
import { Renderer } from './draw/renderer';
import type { Texture } from './draw/texture';
import type { Emitter } from './emitter';
import type { PuzzleEvents } from './handle';
import { KeyboardInput } from './input/keyboard';
import { PointerInput } from './input/pointer';
import type { PuzzleLabels } from './labels';
import type { PuzzleSettings } from './settings';
import { prefersStillness, type Surface } from './surface';
import { Table } from './table';

interface StageParts {
  readonly surface: Surface;
  readonly labels: PuzzleLabels;
  readonly events: Emitter<PuzzleEvents>;
  readonly texture: Texture;
}

function describeEvent(event: GameEvent, { state }: MoveOutcome, labels: PuzzleLabels): string {
  const { placed, total } = progress(state);
  switch (event.type) {
    case 'rotated':
      return labels.rotated(event.rotation);
    case 'joined':
      return labels.joined(event.size);
    case 'locked':
      return labels.locked(placed, total);
    case 'gathered':
      return labels.gathered;
    case 'solved':
      return labels.solved;
    default:
      return labels.dropped;
  }
}

/** One game being played: wires the table to the camera, the drawing and the input. */
export class Stage {
  readonly table: Table;
  readonly camera: Camera;
  private readonly renderer: Renderer;
  private readonly pointer: PointerInput;
  private readonly life = new AbortController();

  constructor(
    private readonly parts: StageParts,
    puzzle: Puzzle,
    settings: PuzzleSettings,
  ) {
    const { surface, labels, events } = parts;
    const { signal } = this.life;
    const changed = (): void => {
      if (!signal.aborted) this.renderer.request();
    };
    const table = (this.table = new Table(puzzle, settings, {
      changed,
      moved: (move, outcome) => this.report(move, outcome),
      selected: () => this.reportSelection(),
    }));
    const camera = (this.camera = new Camera(puzzle.setup, settings.inset, changed));
    const skin = puzzle.setup.classic ? classicSkin(labels.classicWon) : jigsawSkin;
    const art = { skin, texture: parts.texture };
    this.renderer = new Renderer(surface, table, camera, art, () =>
      events.emit('drawn', undefined),
    );

    const controls = { surface, table, camera, labels, signal };
    this.pointer = new PointerInput(controls);
    new KeyboardInput(controls, this.pointer);

    const { width, height } = puzzle.setup.table;
    surface.root.style.aspectRatio = puzzle.setup.classic ? `${width} / ${height}` : '3 / 2';
    surface.onResize = () => {
      camera.resize(surface.size);
      this.renderer.redraw();
    };
    camera.resize(surface.size);
    camera.fit(table.contents);
  }

  configure(settings: PuzzleSettings): void {
    this.table.configure(settings);
    this.camera.setInset(settings.inset);
    this.pointer.setTouchAction();
  }

  close(): void {
    this.life.abort();
    this.renderer.release();
    this.parts.surface.onResize = () => {};
  }

  private report(move: Move, outcome: MoveOutcome): void {
    const { surface, labels, events } = this.parts;
    const last = outcome.events.at(-1);
    if (last) surface.say(describeEvent(last, outcome, labels));
    if (last?.type === 'joined' || last?.type === 'locked') this.renderer.flash(last.piece);
    events.emit('move', { move, ...outcome });
    if (last?.type !== 'solved') return;
    events.emit('solved', outcome.state);
    if (!this.life.signal.aborted) this.present();
  }

  /** Shows the finished picture upright and as large as it goes. */
  private present(): void {
    const { table } = this;
    const { turns } = groupOf(table.puzzle, 0);
    if (turns) table.play({ type: 'rotate', piece: 0, by: ([0, 270, 180, 90] as const)[turns] });
    table.putBack();
    table.select([]);
    table.pointAt(undefined);
    this.parts.surface.say(this.parts.labels.solved);
    this.camera.fit(table.contents, !prefersStillness());
  }

  private reportSelection(): void {
    const { surface, labels, events } = this.parts;
    const { selection } = this.table;
    surface.say(labels.selected(selection.length));
    events.emit('selection', selection);
  }
}
