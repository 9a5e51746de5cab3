/** Milliseconds of CPU time, which other processes on the machine do not inflate. */
export function cpuTime(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Milliseconds on the clock, for work too short for the CPU counter. */
export function clockTime(work: () => void): number {
  const before = performance.now();
  work();
  return performance.now() - before;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function ms(time: number): string {
  return `${Number(time.toPrecision(3))} ms`;
}
