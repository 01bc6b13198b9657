import { encodeMessage, lengthPrefix, packUpdates, unpackUpdates } from '@manyhands/protocol'

/** Small updates are packed together, as each would otherwise take several times its size. */
const BLOCK_BYTES = 64 * 1024

/**
 * A document's updates in memory, ready to send. Reading a large one from the store, or encoding it afresh, would hold
 * up everyone's drags. The last of them may not be on disk yet.
 */
export class UpdateList {
  #snapshot: Uint8Array
  #message: Uint8Array | undefined
  readonly #blocks: Uint8Array[] = []
  #loose: Uint8Array[] = []
  #looseBytes = 0

  constructor(snapshot: Uint8Array, log: readonly Uint8Array[]) {
    this.#snapshot = snapshot
    for (const update of log) this.append(update)
  }

  get snapshot() {
    return this.#snapshot
  }

  /** One copy serves every socket, and the list too, since the message ends with the snapshot. */
  snapshotMessage(): Uint8Array {
    this.#message ??= encodeMessage({ type: 'update', update: this.#snapshot })
    this.#snapshot = this.#message.subarray(-this.#snapshot.length)
    return this.#message
  }

  get logBytes() {
    return this.#blocks.reduce((sum, { length }) => sum + length, this.#looseBytes)
  }

  get bytes() {
    return this.#snapshot.length + this.logBytes
  }

  append(update: Uint8Array) {
    this.#loose.push(update)
    this.#looseBytes += update.length
    if (this.#looseBytes >= BLOCK_BYTES) this.#seal()
  }

  all(): Uint8Array[] {
    return [this.#snapshot, ...this.#blocks.flatMap(unpackUpdates), ...this.#loose]
  }

  /** End to end, these are the updates as `packUpdates` would give them. */
  chunks(): Uint8Array[] {
    return [lengthPrefix(this.#snapshot), this.#snapshot, ...this.#blocks, packUpdates(this.#loose)]
  }

  /** Gives what puts a new snapshot in the place of all that is in the list now. Only one may be outstanding. */
  mark() {
    this.#seal()
    const count = this.#blocks.length
    return (snapshot: Uint8Array) => {
      this.#snapshot = snapshot
      this.#message = undefined
      this.#blocks.splice(0, count)
    }
  }

  #seal() {
    this.#blocks.push(packUpdates(this.#loose))
    this.#loose = []
    this.#looseBytes = 0
  }
}
