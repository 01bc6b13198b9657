import { LIMITS, ManyhandsError, MessageJoiner } from '@manyhands/protocol'
import { nextSlice } from '../base/slices.ts'
import type { Tuning } from './settings.ts'

/** Gives a promise if the messages after this one must wait. */
type Handle = (message: Uint8Array) => Promise<unknown> | undefined

/** Roughly what it costs to keep one message waiting, beyond its bytes. */
const WAITER_BYTES = 256
/** Messages that are further apart than this did not come together. */
const PAUSE_MS = 2

/** One connection's messages, put together from their parts and handled strictly in order. */
export class Inbox {
  readonly #handle: Handle
  readonly #onFault: (error: unknown) => void
  readonly #tuning: Tuning
  readonly #joiner = new MessageJoiner(LIMITS.messageBytes)
  #waiting: Uint8Array[] = []
  #waitingBytes = 0
  #working: Promise<void> | undefined
  /** When it began and ended the latest run of messages that it handled back to back. */
  #run = { fromMs: 0, untilMs: 0 }

  constructor(handle: Handle, onFault: (error: unknown) => void, tuning: Tuning) {
    this.#handle = handle
    this.#onFault = onFault
    this.#tuning = tuning
  }

  /** Never throws. */
  receive(bytes: Uint8Array) {
    try {
      const message = this.#joiner.add(bytes)
      if (!message) return
      if (this.#working) return this.#keep(message)
      const pending = this.#take(message)
      if (pending) this.#working = this.#workThrough(pending)
    } catch (error) {
      this.#onFault(error)
    }
  }

  /** Once all that has come is handled: at once, if it already is. */
  whenEmpty(run: () => void) {
    if (this.#working) this.#working.then(run)
    else run()
  }

  /** Thousands of small messages can arrive in one turn of the event loop. */
  #take(message: Uint8Array) {
    const startMs = performance.now()
    if (startMs - this.#run.untilMs > PAUSE_MS) this.#run.fromMs = startMs
    const pending = this.#handle(message)
    this.#run.untilMs = performance.now()
    if (pending || this.#run.untilMs - this.#run.fromMs < this.#tuning.turnMs) return pending
    this.#run.untilMs = 0
    return nextSlice()
  }

  #keep(message: Uint8Array) {
    if (this.#waitingBytes > this.#tuning.maxUnsavedBytes) {
      throw new ManyhandsError('too-fast', 'Too many edits wait their turn. Connect again; nothing is lost.')
    }
    this.#waiting.push(message)
    this.#waitingBytes += message.length + WAITER_BYTES
  }

  async #workThrough(first: Promise<unknown>) {
    try {
      await first
      for (let message = this.#waiting.shift(); message; message = this.#waiting.shift()) {
        this.#waitingBytes -= message.length + WAITER_BYTES
        await this.#take(message)
      }
    } catch (error) {
      this.#waiting = []
      this.#onFault(error)
    }
    this.#working = undefined
  }
}
