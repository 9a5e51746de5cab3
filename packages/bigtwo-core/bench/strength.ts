/*
 * One bot against three of another level. Every deal has its own shuffle, and the seat rotates.
 * Usage: pnpm bench:strength [--deals 1000] [--seed report] [--level expert] [--budget N] [rules:opponent ...]
 */
import { parseArgs } from 'node:util';
import { applyMove, createGame, status, unwrap, view, type PresetName } from 'bigtwo-core';
import { chooseMove, type BotLevel } from 'bigtwo-core/bot';
import { formatMean, formatShare, timed } from './statistics';

const TABLES = ['charlesworth:random', 'charlesworth:greedy', 'classic:greedy', 'classic:normal'];

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    deals: { type: 'string', default: '1000' },
    seed: { type: 'string', default: 'report' },
    level: { type: 'string', default: 'expert' },
    budget: { type: 'string' },
  },
});
const level = flags.level as BotLevel;
const budget = flags.budget === undefined ? undefined : Number(flags.budget);

function playDeal(
  deal: number,
  rules: PresetName,
  opponent: BotLevel,
  times: number[],
): { won: boolean; points: number } {
  const seat = deal % 4;
  const seed = `${flags.seed} bots ${deal}`;
  let state = unwrap(createGame({ rules, seed: `${flags.seed} ${deal}` }));
  while (status(state) === 'playing') {
    const seen = view(state, view(state).turn);
    const options = seen.seat === seat ? { level, seed, budget } : { level: opponent, seed };
    const [move, time] = timed(() => unwrap(chooseMove(seen, options)));
    if (seen.seat === seat) times.push(time);
    state = unwrap(applyMove(state, move)).state;
  }
  const { winner, result } = view(state);
  return { won: winner === seat, points: result!.points[seat]! };
}

for (const table of positionals.length > 0 ? positionals : TABLES) {
  const [rules, opponent] = table.split(':') as [PresetName, BotLevel];
  const times: number[] = [];
  const deals = Array.from({ length: Number(flags.deals) }, (_, deal) =>
    playDeal(deal, rules, opponent, times),
  );
  const wins = formatShare(deals.filter(({ won }) => won).length, deals.length);
  const points = formatMean(
    deals.map((deal) => deal.points),
    2,
  );
  const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)]!;
  console.log(
    `${level} against three ${opponent}, ${rules}, ${deals.length} deals: wins ${wins}, ` +
      `${points} points a deal, ${formatMean(times, 1)} ms a move (99% within ${slow.toFixed(0)} ms)`,
  );
}
