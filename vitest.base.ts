import { defineConfig } from 'vitest/config';

/** Tests read workspace packages from their source, so they run in an unbuilt clone. */
export const baseTestConfig = defineConfig({
  ssr: { resolve: { conditions: ['parlour-source', 'node'] } },
  test: {
    include: ['{src,test}/**/*.test.ts'],
    // A guard against hangs, not a speed target: those belong to the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
