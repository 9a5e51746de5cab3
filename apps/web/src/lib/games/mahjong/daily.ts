import { LAYOUTS } from 'mahjong-tiles/layouts';
import type { DailyChallenge } from '$lib/records/daily';
import type { Deal } from './deal';

/** By name, so that no layout that is added or moved changes a past challenge. */
const EARLY_DAILY_LAYOUTS = [
  ...['Turtle', 'Butterfly', 'Pagoda', 'Koi', 'Moon Bridge', 'Sailing Junk', 'Lotus', 'Courtyard'],
  ...['Fan', 'Twin Peaks', 'Pebble', 'Hatchling', 'Kite', 'Hourglass', 'Lantern', 'Vase'],
];
/** From this date every challenge is upright, so that it fits a phone. */
const UPRIGHT_DAILIES_FROM = '2027-01-01';
const DAILY_LAYOUTS = [
  ...['Owl', 'Cat', 'Rocket', 'Pine', 'Mushroom', 'Bell', 'Gourd', 'Anchor', 'Key', 'Goblet'],
  ...['Lighthouse', 'Scarab', 'Tulip', 'Jellyfish', 'Balloon', 'Rabbit', 'Chess King', 'Guitar'],
  ...['Penguin', 'Double Happiness', 'Seahorse', 'Vase'],
];
/** Shares no factor with either count, so every layout has its turn. */
const DAILY_STRIDE = 7;

export function dailyDeal({ date, day, seed }: DailyChallenge): Deal {
  const names = date < UPRIGHT_DAILIES_FROM ? EARLY_DAILY_LAYOUTS : DAILY_LAYOUTS;
  const name = names[(day * DAILY_STRIDE) % names.length];
  return { layout: LAYOUTS.find((layout) => layout.name === name)!, seed, isRandom: false };
}
