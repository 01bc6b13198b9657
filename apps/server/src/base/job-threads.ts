import { once } from 'node:events'
import type { Worker } from 'node:worker_threads'
import { LIMITS, ManyhandsError } from '@manyhands/protocol'
import { FairQueue, QUEUE_CAPS, type Turn } from './fair-queue.ts'
import { type Ask, type Input, type Jobs, type Output, type Report, transferable } from './jobs.ts'
import { startWorker, type WorkerSource } from './workers.ts'

/** Reading this much is a few milliseconds of work, where starting a thread would take a hundred. */
export const SMALL_BYTES = 32 * 1024

const DEFAULT_CAPS = {
  ...QUEUE_CAPS,
  timeMs: LIMITS.conversionMs as number,
  /** The heap alone. Buffers are outside it, and are bounded by the limits on uploads and on what they unpack to. */
  heapMb: 2_048,
  /** How long a thread is kept for the next job. Ending it is what gives its memory back. */
  idleMs: 10_000,
}
export type JobCaps = typeof DEFAULT_CAPS

/** Runs one job. Bytes in `input` that have their memory to themselves are handed over, and are empty afterwards. */
export type Run<List extends Jobs> = <Name extends keyof List & string>(
  name: Name,
  input: Input<List[Name]>,
  answer?: Parameters<List[Name]>[1],
) => Promise<Output<List[Name]>>

/** Calls `work` when its turn comes, so that what waits holds no scene or file in memory. */
export type InTurn<List extends Jobs> = <Result>(
  turn: Turn,
  work: (run: Run<List>) => Promise<Result>,
) => Promise<Result>

/** Runs heavy work on a few threads of its own, so that it holds up nobody's drag, and in a fair order. */
export class JobThreads {
  readonly #caps: JobCaps
  readonly #queue: FairQueue
  readonly #idle = new Map<Worker, { source: WorkerSource; timer: NodeJS.Timeout }>()
  readonly #running = new Set<Promise<unknown>>()
  readonly #closing = new AbortController()

  constructor(caps: Partial<JobCaps> = {}) {
    this.#caps = { ...DEFAULT_CAPS, ...caps }
    this.#queue = new FairQueue(this.#caps)
  }

  /** How many jobs are running or waiting. */
  get load() {
    return this.#queue.load
  }

  /** For the jobs that one worker gives to `serveJobs`. All workers share the one queue. */
  of<List extends Jobs>(source: WorkerSource): InTurn<List> {
    return (turn, work) =>
      this.#queue.add(turn, () => {
        this.#closing.signal.throwIfAborted()
        return work((name, input, answer) => {
          const running = this.#run(source, { name, input }, turn, answer as Ask<unknown, unknown> | undefined)
          this.#running.add(running)
          return running.finally(() => this.#running.delete(running)) as Promise<never>
        })
      })
  }

  async close() {
    this.#closing.abort(new ManyhandsError('unavailable', 'The server is stopping.'))
    await Promise.allSettled(this.#running)
    await Promise.all([...this.#idle.keys()].map((worker) => this.#end(worker)))
  }

  async #run(source: WorkerSource, job: object, { cancelled }: Turn, answer?: Ask<unknown, unknown>) {
    const late = new AbortController()
    const signal = AbortSignal.any([this.#closing.signal, late.signal, ...(cancelled ? [cancelled] : [])])
    signal.throwIfAborted()

    const worker = this.#take(source)
    const exchange = async (message: unknown): Promise<Report> => {
      worker.postMessage(message, [...transferable(message)])
      return (await once(worker, 'message', { signal }))[0]
    }
    const { timeMs, heapMb, idleMs } = this.#caps
    const timer = setTimeout(() => late.abort(tooMuch(`${timeMs / 1000} s`)), timeMs)
    let report: Report
    try {
      report = await exchange(job)
      while ('question' in report) report = await exchange(await answer?.(report.question))
    } catch (error) {
      await this.#end(worker)
      signal.throwIfAborted()
      throw (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY' ? tooMuch(`${heapMb} MB`) : error
    } finally {
      clearTimeout(timer)
    }
    this.#idle.set(worker, { source, timer: setTimeout(() => this.#end(worker), idleMs) })
    if ('refusal' in report) throw new ManyhandsError(report.refusal.code, report.refusal.message)
    return report.output
  }

  #take(source: WorkerSource): Worker {
    const [idle] = [...this.#idle].find(([, each]) => each.source === source) ?? []
    if (idle) return this.#claim(idle)
    // An idle thread keeps the memory of its last job, so there are never more threads than may run at once.
    const [oldest] = this.#idle.keys()
    if (oldest && this.#idle.size + this.#running.size >= this.#caps.atOnce) this.#end(oldest)
    const worker = startWorker(source, { resourceLimits: { maxOldGenerationSizeMb: this.#caps.heapMb } })
    // A job hears of an error for itself. Without a listener, one between jobs would end the server.
    return worker.on('error', () => this.#claim(worker))
  }

  #claim(worker: Worker) {
    clearTimeout(this.#idle.get(worker)?.timer)
    this.#idle.delete(worker)
    return worker
  }

  #end(worker: Worker) {
    return this.#claim(worker).terminate()
  }
}

const tooMuch = (cap: string) =>
  new ManyhandsError('too-large', `This needed more than ${cap}, and was stopped. Try it in smaller parts.`)
