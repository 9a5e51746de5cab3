interface GameEntry {
  readonly title: string;
  readonly pitch: string;
  readonly players: string;
  readonly packageName: string;
}

export const GAMES = {
  puzzle: {
    title: 'Jigsaw',
    pitch: 'One of our pictures or a photo of your own, in nine pieces or ten thousand.',
    players: 'Solo',
    packageName: 'puzzle-core',
  },
  mahjong: {
    title: 'Mahjong',
    pitch: 'Every deal can be won, and the table will tell you if it still can.',
    players: 'Solo',
    packageName: 'mahjong-tiles',
  },
  minesweeper: {
    title: 'Minesweeper',
    pitch: 'Boards that never make you guess, and hints that show their reasoning.',
    players: 'Solo',
    packageName: 'minesweeper-core',
  },
  bigtwo: {
    title: 'Big Two',
    pitch: 'Shed your cards first: against sharp bots, round one screen or online.',
    players: '1–4 players',
    packageName: 'bigtwo-core',
  },
  foilmaker: {
    title: 'FoilMaker',
    pitch: 'Make up a word, fool a room full of friends and spot the real one.',
    players: '2–60 players',
    packageName: 'foilmaker-protocol',
  },
} satisfies Record<string, GameEntry>;

/** Also the game's route. */
export type GameId = keyof typeof GAMES;

export const GAME_IDS = Object.keys(GAMES) as GameId[];
