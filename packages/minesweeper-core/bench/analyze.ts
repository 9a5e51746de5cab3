import { readFileSync } from 'node:fs';
import { unwrap, type Position } from 'minesweeper-core';
import { analyze } from 'minesweeper-core/solver';
import { clockTime, cpuTime, mean, ms } from './measure';

const WARM_UP_ROUNDS = 20;

function load(name: string): Position[] {
  const text = readFileSync(new URL(`../src/fixtures/${name}.json`, import.meta.url), 'utf8');
  return (JSON.parse(text) as { positions: Position[] }).positions;
}

const timeOnce = (position: Position): number => clockTime(() => unwrap(analyze(position)));
const bestOfThree = (position: Position): number =>
  Math.min(...[1, 2, 3].map(() => timeOnce(position)));

const hard = load('positions');
const cold = hard.map((position) => cpuTime(() => unwrap(analyze(position))));
console.log(`Slowest reference position, cold: ${ms(Math.max(...cold))}`);

const expert = load('timing-positions');
for (let round = 0; round < WARM_UP_ROUNDS; round++) expert.forEach(timeOnce);
console.log(`${expert.length} Expert positions, mean: ${ms(mean(expert.map(bestOfThree)))}`);
console.log(`Slowest reference position, warm: ${ms(Math.max(...hard.map(bestOfThree)))}`);
