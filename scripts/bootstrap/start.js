// `npm start`. The server runs in this very process, so its signals, terminal and exit code need no passing on.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ensureBuild } from './ensure-build.js'
import { stopWithParent } from './follow-parent.js'
import { ROOT } from './root.js'

stopWithParent()
ensureBuild()

const cli = join(ROOT, 'dist/cli.js')
process.argv.splice(1, 1, cli, 'serve')
import(pathToFileURL(cli).href)
