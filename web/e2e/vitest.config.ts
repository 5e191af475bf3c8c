import { defineConfig } from 'vitest/config';

/** Generous, since the engine, the broker and the browser may share two cores. */
export default defineConfig({
  test: {
    include: ['e2e/*.test.ts'],
    pool: 'threads',
    fileParallelism: false,
    testTimeout: 200_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 60_000, interval: 250 } },
  },
});
