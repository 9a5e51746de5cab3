export { BOT_LEVELS, chooseMove, type BotLevel, type BotOptions } from './choose';
