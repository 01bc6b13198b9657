import { fail } from './fail.js'

/** The same range as `engines` in package.json, which npm does not enforce. */
export function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return
  fail(`Manyhands needs Node 20.19+, 22.12+ or 24+, and this is ${process.versions.node}: see https://nodejs.org`)
}
