import { defineConfig } from 'vitest/config'

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'sizing' ? 'tests/cluster/sizing.measure.ts' : 'tests/cluster/*.test.ts'],
    globalSetup: 'tests/cluster/support/setup.ts',
    // One of them restarts the database under all the others.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 40_000, interval: 20 } },
  },
}))
