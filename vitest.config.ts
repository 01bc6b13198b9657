import { configDefaults, defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/test/**/*.test.ts', 'tests/**/*.test.ts'],
    // These need PostgreSQL and an S3 server: `npm run test:cluster`.
    exclude: [...configDefaults.exclude, 'tests/cluster/**'],
    // Only there to end a hung test: none asserts on speed.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 60_000, interval: 10 } },
  },
})
