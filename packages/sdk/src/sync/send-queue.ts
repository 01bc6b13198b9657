import { type ClientMessage, type Edit, LIMITS, TokenBucket } from '@manyhands/protocol'
import { bytesOfStep } from '@manyhands/scene'

/** A message is one edit in the history, and the room merges it in one turn. */
const MAX_JOINED = { steps: 250, bytes: 1024 * 1024 }
const PAUSE_MS = 10
/** The rest waits here, so that any amount of offline work goes through without filling the server's memory. */
const MAX_UNANSWERED_BYTES = 16 * 1024 * 1024

/** Sends messages in order, joining runs of steps, and slowly enough never to meet the server's rate limit. */
export class SendQueue {
  readonly #send: (message: ClientMessage) => number
  /** The size of each edit that the server has yet to answer. */
  #unanswered: number[] = []
  #unansweredBytes = 0
  readonly #allowance = new TokenBucket(LIMITS.editsPerSecond / 2, LIMITS.messageBurst / 5)
  #messages: ClientMessage[] = []
  /** Of the steps in the last message, at most. */
  #lastBytes = 0
  #scheduled = false

  /** `send` gives the message's size. */
  constructor(send: (message: ClientMessage) => number) {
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

  /** The server answers each edit once, in order. */
  answered() {
    this.#unansweredBytes -= this.#unanswered.shift() ?? 0
  }

  clear() {
    this.#messages = []
    this.#unanswered = []
    this.#unansweredBytes = 0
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
    this.#allowance.take(nowMs, this.#sendFirst(Math.floor(this.#allowance.available(nowMs))))
  }

  /** Gives how many it sent. */
  #sendFirst(most: number) {
    let count = 0
    for (const message of this.#messages) {
      if (count === most || (message.type === 'edit' && this.#unansweredBytes >= MAX_UNANSWERED_BYTES)) break
      count++
      const bytes = this.#send(message)
      if (message.type !== 'edit') continue
      this.#unanswered.push(bytes)
      this.#unansweredBytes += bytes
    }
    this.#messages.splice(0, count)
    return count
  }
}

/** Whether a message makes the one before it out of date. */
function replaces(next: ClientMessage, last: ClientMessage | undefined) {
  if (last?.type === 'frame') return next.type === 'frame' && next.grab === last.grab
  return last?.type === 'awareness' && next.type === 'awareness'
}
