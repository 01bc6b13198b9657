import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'
import { ADMIN } from '../../support/studio.ts'

const ROOT = new URL('../../../', import.meta.url)
const moduleOf = (source) => `data:text/javascript,${encodeURIComponent(source)}`

/** Sends `manyhands/sdk` to its sources, so that a script needs no build. */
const SDK_HOOK = moduleOf(`export const resolve = (name, context, next) =>
  next(name === 'manyhands/sdk' ? ${JSON.stringify(new URL('packages/sdk/src/index.ts', ROOT))} : name, context)`)
const REGISTER = moduleOf(`import { register } from 'node:module'; register(${JSON.stringify(SDK_HOOK)})`)

function launch(program, { url }, args, env, onExit = (_result) => {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('MANYHANDS_'))
  const options = {
    cwd: fileURLToPath(ROOT),
    env: { ...Object.fromEntries(inherited), MANYHANDS_SERVER: url, MANYHANDS_TOKEN: ADMIN, ...env },
  }
  return execFile(
    process.execPath,
    ['--import', 'tsx', '--import', REGISTER, program, ...args],
    options,
    (error, stdout, stderr) => onExit({ code: error?.code ?? 0, stdout, stderr }),
  )
}

/** Runs one of the repository's programs against a studio, as its admin. */
export const runProgram = (program, studio, args, env = {}) =>
  new Promise((resolve) => launch(program, studio, args, env, resolve))

/** For a command that runs until it is stopped, as it is when the test ends. */
export function startManyhands(studio, args) {
  const running = { stderr: '', child: launch('apps/server/src/cli.ts', studio, args, {}) }
  running.child.stderr.on('data', (text) => {
    running.stderr += text
  })
  onTestFinished(() => void running.child.kill())
  return running
}

export const manyhands = (studio, args, env = {}) => runProgram('apps/server/src/cli.ts', studio, args, env)
