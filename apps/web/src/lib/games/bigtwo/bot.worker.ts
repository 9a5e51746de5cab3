import { chooseMove } from 'bigtwo-core/bot';
import { expose } from 'comlink';

const tasks = { chooseMove };
export type BotTasks = typeof tasks;

expose(tasks);
