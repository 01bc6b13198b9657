import { configDefaults, defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    // Only there to end a hung test: none asserts on speed.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 1000 * Number(process.env.TEST_WAIT_SECONDS ?? 60), interval: 10 } },
    projects: [
      {
        extends: true,
        // These touch no socket or file and keep no state, so they can share the modules that they load.
        test: { name: 'unit', include: ['{apps,packages}/*/test/**/*.test.ts'], isolate: false },
      },
      {
        extends: true,
        test: {
          name: 'server',
          include: ['tests/**/*.test.ts'],
          // These need PostgreSQL and an S3 server (`npm run test:cluster`), and Blender (`.ci/blender`).
          exclude: [...configDefaults.exclude, 'tests/cluster/**', 'tests/blender/**'],
        },
      },
    ],
  },
})
