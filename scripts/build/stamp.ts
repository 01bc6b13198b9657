import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../bootstrap/root.js'
import { filesUnder } from './files.ts'

const STAMP = join(ROOT, 'node_modules/.manyhands-build')

function hashOf(files: string[]) {
  const hash = createHash('sha256')
  for (const file of files) hash.update(`\0${file}\0`).update(readFileSync(join(ROOT, file)))
  return hash.digest('hex')
}

const filesIn = (folder: string) => filesUnder(join(ROOT, folder), ['node_modules']).map((file) => join(folder, file))

/** Changes whenever a build could give something different. */
export const hashSources = () =>
  hashOf(['package.json', 'pnpm-lock.yaml', 'tsconfig.base.json', ...['apps', 'packages', 'scripts'].flatMap(filesIn)])

const stampFor = (sourcesHash: string) => `${sourcesHash} ${hashOf(filesIn('dist'))}`

/** Whether dist/ was built from these sources, and has not been touched since. */
export const isBuiltFrom = (sourcesHash: string) =>
  existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stampFor(sourcesHash)

export const markBuiltFrom = (sourcesHash: string) => writeFileSync(STAMP, stampFor(sourcesHash))
