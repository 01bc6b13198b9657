// `node scripts/bootstrap/run.js NAME` installs the dependencies, then runs scripts/NAME.ts.
// This folder is JavaScript because it runs before there is anything to run TypeScript with.
import { checkNode } from './check-node.js'
import { install } from './install.js'

checkNode()
install()

const [name] = process.argv.splice(2, 1)
import('tsx/esm/api').then(({ register }) => {
  register()
  return import(`../${name}.ts`)
})
