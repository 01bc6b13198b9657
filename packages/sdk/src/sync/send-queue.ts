import { type ClientMessage, LIMITS, type MessageOf, TokenBucket } from '@manyhands/protocol'
import { mergeUpdates } from './merge-updates.ts'

/** Merging takes time that is quadratic in how many it is given. */
const MAX_MERGED = 100
const MAX_MERGED_BYTES = 4 * 1024 * 1024
const PAUSE_MS = 10

/** Sends messages in order, merging runs of edits, and slowly enough never to meet the server's rate limit. */
export class SendQueue {
  readonly #send: (message: ClientMessage) => void
  readonly #allowance = new TokenBucket(LIMITS.editsPerSecond / 2, LIMITS.messageBurst / 5)
  /** Each batch is one message, or a run of edits that will go as one. */
  #batches: { last: ClientMessage; updates: Uint8Array[]; bytes: number }[] = []
  #scheduled = false

  constructor(send: (message: ClientMessage) => void) {
    this.#send = send
  }

  push(message: ClientMessage) {
    let batch = this.#batches.at(-1)
    const full = !batch || batch.updates.length >= MAX_MERGED || batch.bytes >= MAX_MERGED_BYTES
    if (!batch || full || !follows(batch.last, message)) {
      // A script that edits in one long loop keeps the server busy meanwhile.
      if (full) this.#sendSome()
      batch = { last: message, updates: [], bytes: 0 }
      this.#batches.push(batch)
    }
    batch.last = message
    if (message.type === 'edit') {
      batch.updates.push(message.update)
      batch.bytes += message.update.length
    }
    if (!this.#scheduled) queueMicrotask(this.#sendAllowed)
    this.#scheduled = true
  }

  /** For the last moment of a connection. */
  flush() {
    this.#sendFirst(this.#batches.length)
  }

  clear() {
    this.#batches = []
  }

  readonly #sendAllowed = () => {
    this.#sendSome()
    this.#scheduled = this.#batches.length > 0
    if (this.#scheduled) setTimeout(this.#sendAllowed, PAUSE_MS)
  }

  #sendSome() {
    const nowMs = performance.now()
    const count = Math.min(this.#batches.length, Math.floor(this.#allowance.available(nowMs)))
    this.#allowance.take(nowMs, count)
    this.#sendFirst(count)
  }

  #sendFirst(count: number) {
    for (const { last, updates } of this.#batches.splice(0, count)) {
      this.#send(updates.length > 1 ? { ...(last as MessageOf<'edit'>), update: mergeUpdates(updates) } : last)
    }
  }
}

/** Whether `next` can go out in the place of `last`. */
function follows(last: ClientMessage, next: ClientMessage) {
  if (last.type === 'edit') return next.type === 'edit' && last.release === undefined
  if (last.type === 'frame') return next.type === 'frame' && next.grab === last.grab
  return last.type === 'awareness' && next.type === 'awareness'
}
