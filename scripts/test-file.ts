// `npm run test:file -- FILE [-t WORDS] [--watch]` runs one test file, with whichever runner it belongs to.
import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, watch } from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { parseArgs } from 'node:util'
import { fail } from './bootstrap/fail.js'
import { ROOT } from './bootstrap/root.js'
import { ensureBrowser } from './test/ensure-browser.ts'
import { toolScript } from './tools.ts'

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { test: { type: 'string', short: 't' }, watch: { type: 'boolean' } },
})
// npm runs a script in the root, wherever it was typed.
const path = resolve(process.env.INIT_CWD ?? '.', positionals[0] ?? '')
if (!/\.(test|spec)\.ts$/.test(path) || !existsSync(path)) {
  fail('Name a .test.ts or .spec.ts file: npm run test:file -- FILE [-t WORDS] [--watch]')
}
const file = relative(ROOT, path).replaceAll(sep, '/')

const passes = (...args: string[]) => spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status === 0
const builds = () => passes('--import', 'tsx', 'scripts/build.ts', '--if-changed')

function passesInVitest() {
  const args = [toolScript('vitest'), values.watch ? 'watch' : 'run', file, ...(values.test ? ['-t', values.test] : [])]
  if (file.startsWith('tests/blender/')) return passes(...args, '--config=tests/blender/vitest.config.ts')
  if (!file.startsWith('tests/cluster/')) return passes(...args)
  return builds() && passes(...args, '--config=tests/cluster/vitest.config.ts')
}

const passesInPlaywright = () =>
  builds() && passes(toolScript('playwright'), 'test', file, ...(values.test ? ['--grep', values.test] : []))

/** Playwright tests the build, so its own watch mode would not notice a change to the source. */
async function nextSave() {
  const folders = ['apps', 'packages'].flatMap((group) =>
    readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name, 'src')),
  )
  const watchers = [...folders, dirname(path)].map((folder) => watch(folder, { recursive: true }))
  console.log('Waiting for a change. Ctrl+C stops.')
  await Promise.race(watchers.map((watcher) => once(watcher, 'change')))
  for (const watcher of watchers) watcher.close()
}

if (file.endsWith('.test.ts')) process.exit(passesInVitest() ? 0 : 1)
ensureBrowser()
while (values.watch) {
  passesInPlaywright()
  await nextSave()
}
process.exit(passesInPlaywright() ? 0 : 1)
