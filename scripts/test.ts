// `npm test` runs every step, and `npm test -- lint unit` only those. A failure does not hide the steps after it.
import { spawnSync } from 'node:child_process'
import { fail } from './bootstrap/fail.js'
import { ROOT } from './bootstrap/root.js'
import { ensureBrowser } from './test/ensure-browser.ts'
import { toolScript } from './tools.ts'

interface Step {
  name: string
  /** For Node. */
  args: string[]
  /** Tests dist/, in a browser. */
  endToEnd?: boolean
}

const vitest = (name: string, ...flags: string[]): Step => ({
  name,
  args: [toolScript('vitest'), 'run', `--project=${name}`, ...flags],
})

// Each project has a folder of its own, since Playwright begins by emptying it of earlier failures' traces.
const playwright = (name: string): Step => ({
  name,
  args: [toolScript('playwright'), 'test', `--project=${name}`, `--output=test-results/${name}`],
  endToEnd: true,
})

const BUILD: Step = { name: 'build', args: ['--import', 'tsx', 'scripts/build.ts'] }
const STEPS: Step[] = [
  { name: 'lint', args: [toolScript('biome'), 'check', '--error-on-warnings'] },
  { name: 'types', args: [toolScript('tsc'), '-b'] },
  { name: 'unused', args: [toolScript('knip'), '--no-progress'] },
  // These start no other process, so they may have every core.
  vitest('unit', '--maxWorkers=100%'),
  vitest('server'),
  BUILD,
  playwright('browser'),
  playwright('docs'),
  playwright('package'),
]

function choose(names: string[]) {
  const known = STEPS.map(({ name }) => name)
  const unknown = names.find((name) => !known.includes(name))
  if (unknown) fail(`There is no step "${unknown}". The steps are: ${known.join(', ')}.`)
  const asked = STEPS.filter(({ name }) => names.length === 0 || names.includes(name))
  return STEPS.filter((step) => asked.includes(step) || (step === BUILD && asked.some(({ endToEnd }) => endToEnd)))
}

function passes({ args, endToEnd }: Step, failed: Step[]) {
  try {
    if (endToEnd && failed.includes(BUILD)) throw new Error('Cannot run, because the build failed.')
    if (endToEnd) console.log(`In ${ensureBrowser()}`)
  } catch (error) {
    console.error(error instanceof Error ? error.message : error)
    return false
  }
  return spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status === 0
}

const steps = choose(process.argv.slice(2))
const failed: Step[] = []
const summary: string[] = []
for (const step of steps) {
  console.log(`\n── ${step.name}`)
  const startMs = performance.now()
  const passed = passes(step, failed)
  const seconds = ((performance.now() - startMs) / 1000).toFixed(1)
  if (!passed) failed.push(step)
  summary.push(`${passed ? 'ok    ' : 'FAILED'}  ${step.name.padEnd(8)}${seconds.padStart(6)} s`)
}

console.log(`\n${summary.join('\n')}\n\nSteps: ${steps.length - failed.length} passed, ${failed.length} failed`)
process.exitCode = failed.length === 0 ? 0 : 1
