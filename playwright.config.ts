import { defineConfig } from '@playwright/test'
import { findBrowser } from './scripts/test/find-browser.ts'

/** How long an assertion or a click waits. A busy machine needs more, since it draws in software. */
const waitMs = 1000 * Number(process.env.TEST_WAIT_SECONDS ?? (process.env.CI ? 90 : 15))

export default defineConfig({
  projects: [
    { name: 'browser', testDir: 'tests/browser' },
    { name: 'firefox', testDir: 'tests/firefox' },
    { name: 'proxy', testDir: 'tests/hosting' },
    { name: 'docs', testDir: 'tests/docs' },
    { name: 'package', testDir: 'tests/package' },
  ],
  testMatch: '*.spec.ts',
  // WebGL in software takes every core there is.
  workers: 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Only there to end a hung test: none asserts on speed.
  timeout: 600_000,
  expect: { timeout: waitMs },
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: waitMs,
    // A filmstrip of a software-rendered canvas costs more than the test itself.
    trace: { mode: 'retain-on-failure', screenshots: false },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        // The same picture on every machine, with or without a GPU.
        '--use-angle=swiftshader',
        '--enable-unsafe-swiftshader',
        '--disable-gpu-compositing',
        '--disable-background-networking',
        // A page at http://studio.test:PORT is not a secure context, like one opened over a LAN.
        '--host-resolver-rules=MAP studio.test 127.0.0.1',
      ],
    },
  },
})
