export { builtInCards } from './built-in';
export { parseDeck } from './parse';
export {
  DECK_LIMITS,
  type Card,
  type Deck,
  type DeckErrorCode,
  type DeckFormat,
  type DeckOptions,
  type DeckWarning,
} from './types';
