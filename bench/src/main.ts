// `npm run bench` runs every suite, and `npm run bench -- relay gizmo` only those. With --quick the sizes are tiny:
// that shows that the benchmarks run, and nothing about speed.
import { cpus, totalmem } from 'node:os'
import { parseArgs } from 'node:util'
import { branches } from './branches.ts'
import { documents } from './documents/suite.ts'
import { editor } from './editor/suite.ts'
import { gizmo } from './gizmo.ts'
import { greybox } from './greybox/suite.ts'
import { history } from './history.ts'
import { kit } from './kit/suite.ts'
import { largest } from './largest.ts'
import { prefabs } from './prefabs.ts'
import { relay } from './relay/suite.ts'
import { stalls } from './stalls/suite.ts'
import { printRow, type Suite } from './support/report.ts'
import { upkeep } from './upkeep.ts'

const SUITES = new Map<string, Suite>(
  Object.entries({
    kit,
    greybox,
    relay,
    documents,
    history,
    branches,
    prefabs,
    stalls,
    largest,
    gizmo,
    editor,
    upkeep,
  }),
)

const { values, positionals } = parseArgs({ allowPositionals: true, options: { quick: { type: 'boolean' } } })
const unknown = positionals.find((name) => !SUITES.has(name))
if (unknown) {
  console.error(`There is no suite "${unknown}". The suites are: ${[...SUITES.keys()].join(', ')}.`)
  process.exit(1)
}

const [cores, gigabytes] = [cpus(), Math.round(totalmem() / 2 ** 30)]
console.log(`Node ${process.version}, ${cores.length} × ${cores[0]?.model}, ${gigabytes} GB`)
for (const [name, suite] of SUITES) {
  if (positionals.length > 0 && !positionals.includes(name)) continue
  console.log(`\n── ${name}`)
  for await (const row of suite((full, quick) => (values.quick ? quick : full))) printRow(row, !values.quick)
}
