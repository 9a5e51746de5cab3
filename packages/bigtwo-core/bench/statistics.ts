const Z_95 = 1.96;

/** A share with its 95% Wilson interval. */
export function formatShare(hits: number, trials: number): string {
  const padded = trials + Z_95 ** 2;
  const centre = (hits + Z_95 ** 2 / 2) / padded;
  const reach = (Z_95 / padded) * Math.sqrt((hits * (trials - hits)) / trials + Z_95 ** 2 / 4);
  const percent = (share: number): string => (100 * share).toFixed(1);
  return `${percent(hits / trials)}% (${percent(centre - reach)} to ${percent(centre + reach)})`;
}

/** A mean with its 95% interval. */
export function formatMean(values: readonly number[], digits: number): string {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const reach = Z_95 * Math.sqrt(squares / (values.length - 1) / values.length);
  return `${mean.toFixed(digits)} ± ${reach.toFixed(digits)}`;
}

/** What `work` returns, and the milliseconds of processor time that it took. */
export function timed<T>(work: () => T): [T, number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}
