// Usage: pnpm bench [throughput] [small] [large] [cluster]. The method is in docs/benchmarks.md.
import { startBoardgameIo } from './boardgame-io/contender';
import { measure, type Load } from './load';
import { startParlour } from './parlour';
import type { Contender } from './server-process';

const FLAT_OUT: Load = { tables: 100, moves: 200, warmUpMoves: 60, intervalMs: 0 };
const LARGE: Load = { tables: 1000, moves: 30, warmUpMoves: 10, intervalMs: 2000 };
const SMALL: Load = { ...LARGE, tables: 100 };

async function report(load: Load, ...starting: Promise<Contender>[]): Promise<void> {
  const contenders = await Promise.all(starting);
  const stopAll = (): Promise<unknown> => Promise.all(contenders.map((each) => each.stop()));
  const figures = await measure(contenders, load).finally(stopAll);
  const pace = load.intervalMs ? `a move each every ${load.intervalMs / 1000} s` : 'flat out';
  console.log(`${load.tables} tables, ${pace}`);
  figures.forEach(({ movesPerCpuSecond, p50Ms, p99Ms, peakMegabytes }, index) => {
    const ratio = (figures[0]!.movesPerCpuSecond / movesPerCpuSecond).toFixed(2);
    console.log(
      `  ${contenders[index]!.name}: ${movesPerCpuSecond.toFixed(0)} moves per CPU-second` +
        (index > 0 ? ` (Parlour makes ${ratio} times as many)` : '') +
        `, p50 ${p50Ms.toFixed(1)} ms, p99 ${p99Ms.toFixed(1)} ms, peak ${peakMegabytes.toFixed(0)} MB`,
    );
  });
}

const SCENARIOS: Record<string, () => Promise<void>> = {
  throughput: () =>
    report(FLAT_OUT, startParlour(), startBoardgameIo('usual'), startBoardgameIo('stripped')),
  small: () => report(SMALL, startParlour()),
  large: () => report(LARGE, startParlour()),
  async cluster() {
    const url = process.env.TEST_DATABASE_URL;
    if (!url)
      throw new Error('Set TEST_DATABASE_URL to a PostgreSQL database that can be thrown away.');
    for (const load of [SMALL, LARGE]) await report(load, startParlour(url));
  },
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : ['throughput', 'small', 'large'];
const unknown = chosen.find((name) => !Object.hasOwn(SCENARIOS, name));
if (unknown) throw new Error(`"${unknown}" is none of ${Object.keys(SCENARIOS).join(', ')}.`);
for (const name of chosen) await SCENARIOS[name]!();
