/** The most that a game takes. Lengths count Unicode code points. */
export const LIMITS = {
  players: 60,
  cards: 5000,
  nameLength: 64,
  /** For an answer too, so that no truth stands out by its length. */
  lieLength: 200,
  clueLength: 500,
  timerSeconds: 3600,
} as const;

/** Seats ever taken in one game, by those who have left as well. */
export const MOST_SEATS = 600;
