import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fail } from './fail.js'
import { ROOT } from './root.js'

const INSTALL = 'npx --yes pnpm@12.30.1 install --frozen-lockfile'
const STAMP = join(ROOT, 'node_modules/.manyhands-install')

/** npm hands its flags down to scripts, and these would turn our install into a different one. */
const OUTER_SETTING = /^(npm_config_(global|location|package|call|dry_run|omit|production)|NODE_ENV)$/i

/** @param {string} path */
const readIfThere = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '')

/** Changes whenever an install would do something. */
function fingerprint() {
  const members = ['apps', 'packages'].flatMap((group) =>
    readdirSync(join(ROOT, group)).map((name) => join(group, name)),
  )
  const manifests = ['.', 'tests', 'examples/play-level', ...members].map((folder) => [
    readIfThere(join(ROOT, folder, 'package.json')),
    existsSync(join(ROOT, folder, 'node_modules')),
  ])
  // The last is there when npm has rearranged node_modules.
  const files = ['pnpm-lock.yaml', 'pnpm-workspace.yaml', 'node_modules/.package-lock.json']
  const state = [ROOT, process.platform, process.arch, manifests, files.map((file) => readIfThere(join(ROOT, file)))]
  return createHash('sha256').update(JSON.stringify(state)).digest('hex')
}

/** Installs exactly what the lockfile names, unless that is what is there. */
export function install() {
  if (readIfThere(STAMP) === fingerprint()) return

  console.error('Installing dependencies…')
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_SETTING.test(name))
  const { status, error, stdout, stderr } = spawnSync(INSTALL, {
    cwd: ROOT,
    // Without CI, pnpm stops to ask before it replaces a node_modules that it did not make.
    env: { ...Object.fromEntries(inherited), CI: 'true' },
    // On Windows npx is a batch file, which only a shell can run.
    shell: true,
    stdio: ['ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
  })
  if (status !== 0) fail(`${error?.message ?? stdout + stderr}\nCould not install the dependencies with: ${INSTALL}`)
  writeFileSync(STAMP, fingerprint())
}
