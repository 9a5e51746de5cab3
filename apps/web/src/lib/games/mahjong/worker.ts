import { expose } from 'comlink';
import { parseLayouts } from 'mahjong-tiles/layouts';
import { applyMove, createGame } from 'mahjong-tiles/solitaire';
import { lastWinnable, solve } from 'mahjong-tiles/solver';

const tasks = { applyMove, createGame, lastWinnable, parseLayouts, solve };

export type Tasks = typeof tasks;

expose(tasks);
