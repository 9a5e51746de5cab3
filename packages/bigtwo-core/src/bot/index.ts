export {
  BOT_LEVELS,
  chooseMove,
  type BotErrorCode,
  type BotLevel,
  type BotOptions,
} from './choose';
