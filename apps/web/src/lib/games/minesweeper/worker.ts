import { expose } from 'comlink';
import { applyMove } from 'minesweeper-core';
import { analyze, hint } from 'minesweeper-core/solver';
import { importGame } from './import-game';

const tasks = { applyMove, analyze, hint, importGame, wake: (): void => {} };

export type Tasks = typeof tasks;

expose(tasks);
