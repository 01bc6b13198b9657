import { spawnSync } from 'node:child_process'
import { checkNode } from './check-node.js'
import { install } from './install.js'
import { ROOT } from './root.js'

/** Takes a checkout in any state to an up-to-date dist/, or exits. */
export function ensureBuild() {
  checkNode()
  install()
  // In a process of its own, so that the build tools' memory is given back before the server starts.
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts', '--if-changed'], {
    cwd: ROOT,
    // Programs read the stdout of `npm pack --json`, so all that the build says goes to stderr.
    stdio: ['ignore', process.stderr, process.stderr],
  })
  if (status !== 0) process.exit(status ?? 1)
}
