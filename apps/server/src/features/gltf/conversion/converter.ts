import { once } from 'node:events'
import type { Worker } from 'node:worker_threads'
import { LIMITS, ManyhandsError } from '@manyhands/protocol'
import PQueue from 'p-queue'
import { startWorker } from '../../../base/workers.ts'
import type { JobInput, JobName, JobOutput } from './jobs.ts'
import { type Answer, transferable } from './messages.ts'

const DEFAULT_CAPS = {
  atOnce: 2,
  waiting: 64,
  timeMs: LIMITS.conversionMs as number,
  /** The heap alone. Buffers are outside it, and are bounded by the limits on uploads and on what they unpack to. */
  heapMb: 2_048,
  /** How long a thread is kept for the next job. Ending it is what gives its memory back. */
  idleMs: 10_000,
}
export type ConversionCaps = typeof DEFAULT_CAPS

/** Runs imports and exports on a few threads of their own, so that no file can hold up anyone's drag. */
export class Converter {
  readonly #caps: ConversionCaps
  readonly #queue: PQueue
  readonly #idle = new Map<Worker, NodeJS.Timeout>()
  readonly #closing = new AbortController()

  constructor(caps: Partial<ConversionCaps> = {}) {
    this.#caps = { ...DEFAULT_CAPS, ...caps }
    this.#queue = new PQueue({ concurrency: this.#caps.atOnce })
  }

  /** How many jobs are running or waiting. */
  get load() {
    return this.#queue.pending + this.#queue.size
  }

  /** `prepare` is called when the job's turn comes, so that those that wait hold no files in memory. */
  async run<Name extends JobName>(
    name: Name,
    prepare: () => JobInput<Name> | Promise<JobInput<Name>>,
    cancelled?: AbortSignal,
  ): Promise<JobOutput<Name>> {
    if (this.#queue.size >= this.#caps.waiting) {
      throw new ManyhandsError('too-fast', 'Too many imports and exports are waiting. Try again in a moment.')
    }
    const answer = await this.#queue.add(() => this.#work(name, prepare, cancelled), { signal: cancelled })
    if ('refusal' in answer) throw new ManyhandsError(answer.refusal.code, answer.refusal.message)
    return answer.output as JobOutput<Name>
  }

  async close() {
    this.#closing.abort(new ManyhandsError('unavailable', 'The server is stopping.'))
    await this.#queue.onIdle()
    await Promise.all([...this.#idle.keys()].map((worker) => this.#end(worker)))
  }

  async #work(name: JobName, prepare: () => unknown, cancelled?: AbortSignal): Promise<Answer> {
    this.#closing.signal.throwIfAborted()
    const message = { name, input: await prepare() }
    const late = new AbortController()
    const signal = AbortSignal.any([this.#closing.signal, late.signal, ...(cancelled ? [cancelled] : [])])
    signal.throwIfAborted()

    const worker = this.#take()
    const { timeMs, heapMb, idleMs } = this.#caps
    const timer = setTimeout(() => late.abort(tooMuch(`${timeMs / 1000} s`)), timeMs)
    try {
      worker.postMessage(message, [...transferable(message)])
      const [answer] = await once(worker, 'message', { signal })
      this.#idle.set(
        worker,
        setTimeout(() => this.#end(worker), idleMs),
      )
      return answer
    } catch (error) {
      await this.#end(worker)
      signal.throwIfAborted()
      throw (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY' ? tooMuch(`${heapMb} MB`) : error
    } finally {
      clearTimeout(timer)
    }
  }

  #take(): Worker {
    const [idle] = this.#idle.keys()
    if (idle) return this.#claim(idle)
    const resourceLimits = { maxOldGenerationSizeMb: this.#caps.heapMb }
    const worker = startWorker('features/gltf/conversion/conversion-worker.ts', { resourceLimits })
    // A job hears of an error for itself. Without a listener, one between jobs would end the server.
    return worker.on('error', () => this.#claim(worker))
  }

  #claim(worker: Worker) {
    clearTimeout(this.#idle.get(worker))
    this.#idle.delete(worker)
    return worker
  }

  #end(worker: Worker) {
    return this.#claim(worker).terminate()
  }
}

const tooMuch = (cap: string) =>
  new ManyhandsError('too-large', `The conversion needed more than ${cap}, and was stopped. Try it in smaller parts.`)
