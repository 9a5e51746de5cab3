import { Random } from '@parlour/game-kit';
import { expect, test } from 'vitest';
import { Rows, UNITS } from './inputs';
import {
  LARGEST_WEIGHT,
  OUTPUT_DIVISOR,
  PackedNetwork,
  unpackWeights,
  WEIGHT_SCALE,
  ZERO_CHARACTER,
} from './network';

test('packed arithmetic gives exactly the plain sums, at the largest weights too', () => {
  const random = Random.fromSeed(1);
  const table = Array.from({ length: 20 }, (_, row) =>
    Array.from({ length: UNITS }, () =>
      row === 0 ? random.pick([-LARGEST_WEIGHT, LARGEST_WEIGHT]) : random.int(93) - LARGEST_WEIGHT,
    ),
  );
  const text = String.fromCharCode(...table.flat().map((weight) => ZERO_CHARACTER + weight));
  const network = new PackedNetwork(unpackWeights(text), UNITS);
  const rowsOf = (list: number[]) => {
    const rows = new Rows();
    list.forEach((row) => rows.add(row));
    return rows;
  };
  const sum = (rows: number[], unit: number) =>
    rows.reduce((all, row) => all + table[row][unit], 0);
  for (const choices of [1, 20, 20, 20]) {
    const [situation, gates, move] = [30, 5, 30].map((length) =>
      Array.from({ length }, () => random.int(choices)),
    );
    let expected = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      expected += Math.max(sum([...situation, ...move], unit), 0) * sum(gates, unit);
    }
    network.look(rowsOf(situation), rowsOf(gates));
    expect(network.value(rowsOf(move))).toBe(expected / (WEIGHT_SCALE ** 2 * OUTPUT_DIVISOR));
  }
});
