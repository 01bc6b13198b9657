// `npm run test:cluster`: the tests that need PostgreSQL, an S3 server and nginx. With `sizing`, it measures a node.
import { spawnSync } from 'node:child_process'
import { ROOT } from './bootstrap/root.js'
import { ensureBrowser } from './test/ensure-browser.ts'
import { toolScript } from './tools.ts'

const passes = (...args: string[]) => spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status === 0

if (!passes('--import', 'tsx', 'scripts/build.ts', '--if-changed')) process.exit(1)
const vitest = [toolScript('vitest'), 'run', '--config=tests/cluster/vitest.config.ts', '--reporter=verbose']
if (process.argv[2] === 'sizing') process.exit(passes(...vitest, '--mode=sizing') ? 0 : 1)

ensureBrowser()
const results = [
  passes(...vitest),
  passes(toolScript('playwright'), 'test', '--project=proxy', '--output=test-results/proxy'),
]
process.exitCode = results.includes(false) ? 1 : 0
