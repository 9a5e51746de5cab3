export { BigTwoCard, BigTwoDeck, CardList } from './cards';
export { BigTwo, type CardGameTable } from './game';
export type { Hand } from './hand';
export { MESSAGES } from './messages';
export { CardGamePlayer } from './player';
