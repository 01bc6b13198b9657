import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { HttpClient } from '@manyhands/sdk/internal'

const TOKEN = 'admin-token-for-the-benchmarks'
const PROBE = new URL('./probe.js', import.meta.url)
const CLI = new URL('../../../dist/cli.js', import.meta.url)

export type Server = Awaited<ReturnType<typeof startProcess>>

/** Any script that listens on loopback and prints its address, as a process of its own. */
export async function startProcess(script: URL, args: string[] = []) {
  const child = fork(fileURLToPath(script), args, {
    execArgv: ['--expose-gc', '--import', PROBE.href, ...(script.href.endsWith('.ts') ? ['--import', 'tsx'] : [])],
    // The host's own MANYHANDS_* settings could point at a real database.
    env: { PATH: process.env.PATH, MANYHANDS_ADMIN_TOKEN: TOKEN },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  })
  const exited = once(child, 'exit')
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout?.on('data', (text) => {
      const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(String(text)) ?? []
      if (address) resolve(address)
    })
    exited.then(() => reject(new Error(`${script} ended before it listened.`)))
  })

  return {
    url,
    /** With `collect`, after a garbage collection. */
    async usage(wish: 'now' | 'collect' = 'now'): Promise<{ cpuMs: number; heapBytes: number; peakBytes: number }> {
      child.send(wish)
      return (await once(child, 'message'))[0]
    },
    /** The most CPU time that one turn of its event loop has taken, and its longest garbage collection, since this was last asked. */
    async longestPauses(): Promise<{ turnMs: number; collectionMs: number }> {
      child.send('turns')
      return (await once(child, 'message'))[0]
    },
    /** Asked of Linux where there is one, since a server that is overwhelmed may take minutes to answer. */
    async cpuMs(): Promise<number> {
      const stat = await readFile(`/proc/${child.pid}/stat`, 'utf8').catch(() => undefined)
      if (!stat) return (await this.usage()).cpuMs
      const [userTicks, systemTicks] = stat
        .slice(stat.lastIndexOf(')') + 2)
        .split(' ')
        .slice(11)
      return 10 * (Number(userTicks) + Number(systemTicks))
    },
    /** Building a scene sets off a compaction soon after, whose seconds are no part of what is measured next. */
    async untilIdle() {
      for (let busyMs = Infinity; busyMs > 200; ) {
        const before = await this.cpuMs()
        await pause(5_000)
        busyMs = (await this.cpuMs()) - before
      }
    },
    async stop() {
      child.kill('SIGKILL')
      await exited
    },
  }
}

export type Manyhands = Awaited<ReturnType<typeof startManyhands>>

/** The built server, as it ships, with one empty scene. */
export async function startManyhands() {
  const data = await mkdtemp(join(tmpdir(), 'manyhands-bench-'))
  const serve = (port: string) => startProcess(CLI, ['serve', '--port', port, '--data', data])
  let server = await serve('0')
  const http = new HttpClient(server.url, TOKEN)
  const { id: scene } = await http.createScene('Benchmark')
  const own = {
    http,
    data,
    /** For `connect`. */
    link: { server: server.url, token: TOKEN, scene },
    stop: () => server.stop().then(() => rm(data, { recursive: true, force: true })),
    /** With nothing in memory. */
    async restart() {
      await server.stop()
      server = await serve(new URL(server.url).port)
      Object.assign(running, server, own)
    },
  }
  const running: Server & typeof own = { ...server, ...own }
  return running
}

export async function using<Running extends { stop(): Promise<void> }, Result>(
  starting: Promise<Running>,
  use: (running: Running) => Promise<Result>,
) {
  const running = await starting
  return use(running).finally(() => running.stop())
}
