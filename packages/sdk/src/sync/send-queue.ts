import { type ClientMessage, type Edit, LIMITS, TokenBucket } from '@manyhands/protocol'
import { bytesOfStep } from '@manyhands/scene'

/** A message is one edit in the history, and the room merges it in one turn. */
const MAX_JOINED = { steps: 250, bytes: 1024 * 1024 }
const PAUSE_MS = 10

/** Sends messages in order, joining runs of steps, and slowly enough never to meet the server's rate limit. */
export class SendQueue {
  readonly #send: (message: ClientMessage) => void
  readonly #allowance = new TokenBucket(LIMITS.editsPerSecond / 2, LIMITS.messageBurst / 5)
  #messages: ClientMessage[] = []
  /** Of the steps in the last message, at most. */
  #lastBytes = 0
  #scheduled = false

  constructor(send: (message: ClientMessage) => void) {
    this.#send = send
  }

  push(message: ClientMessage) {
    if (message.type === 'edit') this.#pushEdit(message)
    else this.#messages.splice(this.#messages.length - Number(replaces(message, this.#messages.at(-1))), 1, message)
    if (!this.#scheduled) queueMicrotask(this.#sendAllowed)
    this.#scheduled = true
  }

  /** For the last moment of a connection. */
  flush() {
    this.#sendFirst(this.#messages.length)
  }

  clear() {
    this.#messages = []
  }

  #pushEdit(edit: Edit) {
    const last = this.#messages.at(-1)
    const bytes = edit.steps.reduce((sum, { changes }) => sum + bytesOfStep(changes), 0)
    const isNext = last?.type === 'edit' && last.writer === edit.writer && last.first + last.steps.length === edit.first
    if (isNext && last.release === undefined) {
      if (last.steps.length < MAX_JOINED.steps && this.#lastBytes + bytes <= MAX_JOINED.bytes) {
        last.steps.push(...edit.steps)
        last.release = edit.release
        this.#lastBytes += bytes
        return
      }
      // A script that edits in one long loop keeps the server busy meanwhile.
      this.#sendSome()
    }
    this.#messages.push(edit)
    this.#lastBytes = bytes
  }

  readonly #sendAllowed = () => {
    this.#sendSome()
    this.#scheduled = this.#messages.length > 0
    if (this.#scheduled) setTimeout(this.#sendAllowed, PAUSE_MS)
  }

  #sendSome() {
    const nowMs = performance.now()
    const count = Math.min(this.#messages.length, Math.floor(this.#allowance.available(nowMs)))
    this.#allowance.take(nowMs, count)
    this.#sendFirst(count)
  }

  #sendFirst(count: number) {
    for (const message of this.#messages.splice(0, count)) this.#send(message)
  }
}

/** Whether a message makes the one before it out of date. */
function replaces(next: ClientMessage, last: ClientMessage | undefined) {
  if (last?.type === 'frame') return next.type === 'frame' && next.grab === last.grab
  return last?.type === 'awareness' && next.type === 'awareness'
}
