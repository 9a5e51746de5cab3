import { describeValue, isIntegerIn, refuse, unwrap, type Result } from '@parlour/game-kit';
import { open, seal, type GameState, type Puzzle } from '../game/puzzle';
import { boxOfRect } from '../geometry';
import { Texture } from './draw/texture';
import { Emitter } from './emitter';
import { checkState, firstState } from './first-state';
import type { MountErrorCode, MountOptions, PuzzleEvents, PuzzleHandle } from './handle';
import { DEFAULT_LABELS } from './labels';
import { loadPicture } from './load-picture';
import { changeSettings, DEFAULT_SETTINGS, overlay } from './settings';
import { Stage, type StageParts } from './stage';
import { prefersStillness, Surface } from './surface';

/**
 * Puts a playable puzzle into an element, which it fills. A picture that fails to load and refused
 * options are reported through `ready` and the `error` event, and shown in the element.
 */
export function mountPuzzle(host: Element, options: MountOptions): PuzzleHandle {
  if (typeof host?.append !== 'function') {
    throw new TypeError(`mountPuzzle needs an element to fill, not ${describeValue(host)}.`);
  }
  options = { ...options };
  const life = new AbortController();
  const events = new Emitter<PuzzleEvents>();
  const labels = overlay(DEFAULT_LABELS, options.labels);
  const surface = new Surface(host, labels, life.signal);
  let settings = changeSettings(DEFAULT_SETTINGS, options);
  let parts: StageParts | undefined;
  let stage: Stage | undefined;
  let lastState: GameState | undefined;

  async function start(): Promise<Result<GameState, MountErrorCode>> {
    const picture = await loadPicture(options.picture, life.signal);
    if (life.signal.aborted)
      return refuse('destroyed', 'The puzzle was destroyed while it loaded.');
    if (!picture.ok) return picture;
    surface.measure();
    const state = firstState(options, picture.value, surface.visible ? surface.size : undefined);
    if (!state.ok) return state;

    const createTexture = ({ setup }: Puzzle): Texture =>
      new Texture(picture.value, setup.frame, options.backing ?? '#fff');
    parts = { surface, labels, events, createTexture };
    try {
      stage = new Stage(parts, open(state.value), settings);
    } catch (error) {
      return refuse('picture-failed', `The picture could not be drawn: ${String(error)}`);
    }
    surface.measure();
    return state;
  }

  const ready = start().then((result) => {
    if (result.ok) {
      events.emit('ready', result.value);
    } else if (!life.signal.aborted) {
      surface.showFailure(labels.failed(result.error.message));
      events.emit('error', result.error);
    }
    return result;
  });

  return {
    ready,
    get state() {
      return stage ? seal(stage.table.puzzle) : lastState;
    },
    get selection() {
      return stage?.table.selection ?? [];
    },
    on: (name, listener) => events.on(name, listener),
    play: (move) =>
      stage?.table.play(move) ?? refuse('not-ready', 'The puzzle is not ready, or is destroyed.'),
    setState(state) {
      const puzzle = open(unwrap(checkState(state)));
      if (!stage) {
        options = { ...options, state };
      } else if (puzzle.setup === stage.table.puzzle.setup) {
        stage.table.restore(puzzle);
      } else {
        stage.table.select([]);
        stage.close();
        stage = new Stage(parts!, puzzle, settings);
      }
    },
    configure(change) {
      settings = changeSettings(settings, change);
      stage?.configure(settings);
    },
    select(pieces) {
      const last = (stage?.table.puzzle.setup.cut.count ?? 0) - 1;
      stage?.table.select(pieces.filter((piece) => isIntegerIn(piece, 0, last)));
    },
    zoomBy(factor) {
      if (factor > 0) stage?.camera.zoom(factor, !prefersStillness());
    },
    fit(what = 'pieces') {
      if (!stage) return;
      const { table, camera } = stage;
      const box = what === 'frame' ? boxOfRect(table.puzzle.setup.frame) : table.contents;
      camera.fit(box, !prefersStillness());
    },
    toClient: (point) => surface.toClient(stage?.camera.toViewport(point) ?? point),
    toTable: (point) =>
      stage?.camera.toTable(surface.fromClient(point)) ?? surface.fromClient(point),
    destroy() {
      if (stage) lastState = seal(stage.table.puzzle);
      stage?.close();
      stage = parts = undefined;
      events.clear();
      life.abort();
    },
  };
}
