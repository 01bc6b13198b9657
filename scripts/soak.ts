// `npm run soak`: the seeded tests that `npm test` runs briefly, at full length. A name runs only that one.
import { spawnSync } from 'node:child_process'
import { ensureBuild } from './bootstrap/ensure-build.js'
import { fail } from './bootstrap/fail.js'
import { ROOT } from './bootstrap/root.js'
import { toolScript } from './tools.ts'

const SOAKS = new Map([
  ['simulation', 'tests/simulation/simulation.test.ts'],
  ['kill', 'tests/server/kill.test.ts'],
  ['fuzz', 'tests/server/fuzz.test.ts'],
])

const names = process.argv.length > 2 ? process.argv.slice(2) : [...SOAKS.keys()]
const files = names.map(
  (name) => SOAKS.get(name) ?? fail(`There is no soak "${name}". The soaks are: ${[...SOAKS.keys()].join(', ')}.`),
)

// The built server starts in a fraction of the time, and is killed hundreds of times.
ensureBuild()
const { status } = spawnSync(process.execPath, [toolScript('vitest'), 'run', '--reporter=verbose', ...files], {
  cwd: ROOT,
  stdio: 'inherit',
  env: { ...process.env, MANYHANDS_SOAK: '1' },
})
process.exitCode = status ?? 1
