import { LIMITS, ManyhandsError, MessageJoiner } from '@manyhands/protocol'

/** Gives a promise if the messages after this one must wait. */
type Handle = (message: Uint8Array) => Promise<unknown> | undefined

/** Roughly what it costs to keep one message waiting, beyond its bytes. */
const WAITER_BYTES = 256

/** One connection's messages, put together from their parts and handled strictly in order. */
export class Inbox {
  readonly #handle: Handle
  readonly #onFault: (error: unknown) => void
  readonly #maxBytes: number
  readonly #joiner = new MessageJoiner(LIMITS.messageBytes)
  #waiting: Uint8Array[] = []
  #waitingBytes = 0
  #working: Promise<void> | undefined

  constructor(handle: Handle, onFault: (error: unknown) => void, maxBytes: number) {
    this.#handle = handle
    this.#onFault = onFault
    this.#maxBytes = maxBytes
  }

  /** Never throws. */
  receive(bytes: Uint8Array) {
    try {
      const message = this.#joiner.add(bytes)
      if (!message) return
      if (this.#working) return this.#keep(message)
      const pending = this.#handle(message)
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

  #keep(message: Uint8Array) {
    if (this.#waitingBytes > this.#maxBytes) {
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
        await this.#handle(message)
      }
    } catch (error) {
      this.#waiting = []
      this.#onFault(error)
    }
    this.#working = undefined
  }
}
