import { ranksOf } from './scoring';
import { unseal, type ScoredRound } from './state';
import type { GameState } from './types';

// Also after a semicolon or tab, where a spreadsheet set to another separator starts a new cell.
const FORMULA_START = /(^|[;\t])(?=[\s"]*[=+\-@＝＋－＠])/g;
/** Makes Excel read the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

type Cell = string | number;

function formatCell(cell: Cell): string {
  if (typeof cell === 'number') return String(cell);
  const inert = cell.replace(FORMULA_START, "$1'");
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

function roundCells({ options, players }: ScoredRound, seat: number): Cell[] {
  const played = players.find((player) => player.seat === seat);
  if (!played) return ['', '', ''];
  const lie = played.struck ? `(struck) ${played.lie ?? ''}` : (played.lie ?? '');
  return [lie, played.choice === null ? '' : options[played.choice]!.text, played.points];
}

/**
 * The finished rounds as CSV: a row for each player, best first, with every lie and choice. No cell
 * can become a formula. It holds struck lies, so it is for the host's eyes.
 */
export function formatResults(state: GameState): string {
  const game = unseal(state);
  const header = ['Rank', 'Name', 'Score', 'Truths found', 'Players fooled', 'Times fooled'];
  game.history.forEach((_, index) => {
    const [round, { answer }] = [`Round ${index + 1}`, game.cards[index]!];
    header.push(`${round} lie`, `${round} choice (${answer})`, `${round} points`);
  });
  const ranks = ranksOf(game);
  const last = ranks.length + 1;
  const rows = game.players
    .map((player, place) => ({ ...player, rank: ranks[place] }))
    .sort((one, other) => (one.rank ?? last) - (other.rank ?? last))
    .map(({ rank, seat, name, score, found, fooled, fooledBy }): Cell[] => [
      ...[rank ?? 'left', name, score, found, fooled, fooledBy],
      ...game.history.flatMap((round) => roundCells(round, seat)),
    ]);
  const lines = [header, ...rows].map((cells) => `${cells.map(formatCell).join(',')}\r\n`);
  return BYTE_ORDER_MARK + lines.join('');
}
