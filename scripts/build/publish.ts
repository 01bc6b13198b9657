import { copyFileSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { filesUnder } from './files.ts'

const PARTIAL = '.partial'

/**
 * Makes `dist` a copy of `staging`, one rename at a time, so that a running server or another build never finds a file
 * missing or half written.
 */
export function publish(staging: string, dist: string) {
  const files = filesUnder(staging)
  const isPage = (file: string) => file.endsWith('.html')

  // A page goes in after the assets that it names.
  for (const file of files.toSorted((a, b) => Number(isPage(a)) - Number(isPage(b)))) {
    const target = join(dist, file)
    const partial = `${target}.${process.pid}${PARTIAL}`
    mkdirSync(dirname(target), { recursive: true })
    copyFileSync(join(staging, file), partial)
    renameSync(partial, target)
  }
  for (const file of filesUnder(dist)) {
    if (!files.includes(file) && !file.endsWith(PARTIAL)) rmSync(join(dist, file), { force: true })
  }
}
