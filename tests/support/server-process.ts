import { type ChildProcess, spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { cp, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))
const ADDRESS_LINE = /(http:\/\/127\.0\.0\.1:\d+)\S*.*\r?\n/

/** Node's arguments for each way to run the CLI. `source` needs no build, but has no editor page to serve. */
const CLI = {
  source: ['--import', 'tsx', join(ROOT, 'apps/server/src/cli.ts')],
  build: [join(ROOT, 'dist/cli.js')],
}

export interface ServerOptions {
  /** `build` unless told otherwise. Vitest tests use `source`; `{ cli }` is the path of an installed copy. */
  from?: keyof typeof CLI | { cli: string }
  /** With `null` the server makes its own, and `link` signs in with it. */
  adminToken?: string | null
  /** More arguments for `manyhands serve`. */
  args?: string[]
  env?: Record<string, string>
  /** A command, with its arguments, that becomes Node. */
  through?: string[]
  /** A data folder to start from. It is copied, and stays as it is. */
  copyOf?: string
}

export interface Exit {
  code: number | null
  signal: NodeJS.Signals | null
}

/** `manyhands serve` as a real process, on a free loopback port, with a data folder of its own. */
export class ServerProcess {
  /** Such as `http://127.0.0.1:40123`. It stays the same through restarts. */
  url = ''
  /** The address as the latest start printed it, with the scene and the code that signs in, if it had them. */
  link = ''
  /** Everything since the latest start. */
  stdout = ''
  stderr = ''
  readonly dataFolder: string
  readonly #options: ServerOptions
  #run: { child: ChildProcess; exited: Promise<Exit> } | undefined

  private constructor(dataFolder: string, options: ServerOptions) {
    this.dataFolder = dataFolder
    this.#options = { adminToken: 'admin-token-for-the-tests-0123456789', ...options }
  }

  /** Resolves once the server has printed its address, or rejects with what it printed instead. */
  static async start(options: ServerOptions = {}) {
    const server = new ServerProcess(await mkdtemp(join(tmpdir(), 'manyhands-data-')), options)
    try {
      if (options.copyOf) await cp(options.copyOf, server.dataFolder, { recursive: true })
      await server.#launch('0')
      return server
    } catch (failure) {
      await server.dispose()
      throw failure
    }
  }

  get adminToken() {
    return this.#options.adminToken ?? readFileSync(join(this.dataFolder, 'admin-token'), 'utf8').trim()
  }

  /** Asks the server to shut down. Windows has no signals, so there it is the same as `kill`. */
  stop() {
    return this.#end('SIGTERM')
  }

  /** Ends the server with no chance to finish anything. */
  kill() {
    return this.#end('SIGKILL')
  }

  /** Stops the process in its tracks, with its sockets left open. Gives the function that lets it go on. */
  pause() {
    const child = this.#run?.child
    child?.kill('SIGSTOP')
    return () => void child?.kill('SIGCONT')
  }

  /** Starts again on the same port and folder, after a `stop` if it is still running. */
  async restart() {
    await this.stop()
    await this.#launch(new URL(this.url).port)
  }

  /** Ends the server and removes its data. */
  async dispose() {
    if (this.#run) await this.kill()
    await rm(this.dataFolder, { recursive: true, force: true, maxRetries: 5 })
  }

  #end(signal: NodeJS.Signals) {
    if (!this.#run) throw new Error('The server was never started.')
    this.#run.child.kill(signal)
    return this.#run.exited
  }

  #launch(port: string) {
    const { from = 'build', adminToken, args = [], env, through = [] } = this.#options
    const cli = typeof from === 'string' ? CLI[from] : [from.cli]
    // A developer's own settings could point a test at a real database.
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('MANYHANDS_'))
    const [command = '', ...before] = [...through, process.execPath]
    const child = spawn(command, [...before, ...cli, 'serve', '--port', port, '--data', this.dataFolder, ...args], {
      cwd: typeof from === 'string' ? ROOT : this.dataFolder,
      env: { ...Object.fromEntries(inherited), MANYHANDS_ADMIN_TOKEN: adminToken ?? undefined, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    })

    // A test that times out never reaches its clean-up.
    const abandon = () => child.kill('SIGKILL')
    process.once('exit', abandon)
    const exited = new Promise<Exit>((resolve) => child.once('close', (code, signal) => resolve({ code, signal })))
    exited.then(() => process.off('exit', abandon))
    this.#run = { child, exited }
    this.link = this.stdout = this.stderr = ''

    return new Promise<void>((resolve, reject) => {
      child.once('error', reject)
      child.stderr.setEncoding('utf8').on('data', (text: string) => {
        this.stderr += text
      })
      child.stdout.setEncoding('utf8').on('data', (text: string) => {
        this.stdout += text
        if (!this.link && this.#readAddress()) resolve()
      })
      exited.then(({ code, signal }) =>
        reject(new Error(`The server ended (${signal ?? code}) before it listened:\n${this.stdout}${this.stderr}`)),
      )
    })
  }

  #readAddress() {
    const [, url] = ADDRESS_LINE.exec(this.stdout) ?? []
    if (!url) return false
    this.url = url
    // Behind a proxy, the link comes before the address that the server listens at.
    this.link = /https?:\/\/\S+/.exec(this.stdout)?.[0] ?? url
    return true
  }
}
