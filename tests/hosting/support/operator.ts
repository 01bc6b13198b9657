// What someone who runs a server does.
import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { mkdtemp, readdir, readFile, rm, stat } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

const CLI = { source: ['--import', 'tsx', 'apps/server/src/cli.ts'], build: ['dist/cli.js'] }

export function manyhands(args, { env = {}, from = 'source' } = {}) {
  // A developer's own settings could point a test at a real database or bucket.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(MANYHANDS_|AWS_|PG)/.test(name))
  const options = { env: { ...Object.fromEntries(inherited), ...env }, timeout: 120_000 }
  return new Promise((resolve) => {
    execFile(process.execPath, [...CLI[from], ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    )
  })
}

export async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'manyhands-scratch-'))
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }))
  return folder
}

/** Every name under a folder, with the hash of each file. */
export async function contentsOf(folder) {
  const contents = {}
  for (const name of await readdir(folder, { recursive: true })) {
    const path = join(folder, name)
    contents[name] =
      (await stat(path)).isFile() &&
      createHash('sha256')
        .update(await readFile(path))
        .digest('hex')
  }
  return contents
}
