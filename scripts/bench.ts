// `npm run bench`. bench/src/main.ts says what it takes.
import { spawnSync } from 'node:child_process'
import { ensureBuild } from './bootstrap/ensure-build.js'
import { ROOT } from './bootstrap/root.js'

ensureBuild()
const args = ['--expose-gc', '--import', 'tsx', 'bench/src/main.ts', ...process.argv.slice(2)]
process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status ?? 1
