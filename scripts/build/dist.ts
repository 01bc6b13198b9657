import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ROOT } from '../bootstrap/root.js'
import { buildClient } from './client.ts'
import { buildDeclarations } from './declarations.ts'
import { buildLibraries } from './libraries.ts'
import { writeNotices } from './notices.ts'
import { publish } from './publish.ts'
import { buildServer } from './server.ts'

/** Builds everything aside, and touches dist/ only once all of it has worked. */
export async function buildDist() {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'manyhands-build-')))
  process.once('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }))
  const staging = join(scratch, 'dist')
  mkdirSync(staging)

  const [, ...bundledFiles] = await Promise.all([
    buildDeclarations(staging, join(scratch, 'declarations')),
    buildServer(staging),
    buildLibraries(staging),
    buildClient(join(staging, 'client')),
  ])
  writeNotices(staging, bundledFiles.flat())
  publish(staging, join(ROOT, 'dist'))
}
