import { lengthPrefix, packUpdates, piecesOfMessage, unpackUpdates } from '@manyhands/protocol'
import { inSlices, joinBytes } from '../base/slices.ts'

/** Small updates are packed together, as each would otherwise take several times its size. */
const BLOCK_BYTES = 64 * 1024

/**
 * A document's updates in memory, ready to send. Reading a large one from the store, or encoding it afresh, would hold
 * up everyone's drags. The last of them may not be on disk yet.
 */
export class UpdateList {
  #snapshot: Uint8Array
  #message: Promise<Uint8Array> | undefined
  /** Each is a packed list, or one update that is too large to copy. */
  readonly #blocks: { bytes: Uint8Array; isPacked: boolean }[] = []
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
  snapshotMessage(): Promise<Uint8Array> {
    const update = this.#snapshot
    this.#message ??= inSlices(joinBytes(piecesOfMessage({ type: 'update', update }))).then((message) => {
      if (this.#snapshot === update) this.#snapshot = message.subarray(-update.length)
      return message
    })
    return this.#message
  }

  get logBytes() {
    return this.#blocks.reduce((sum, { bytes }) => sum + bytes.length, this.#looseBytes)
  }

  get bytes() {
    return this.#snapshot.length + this.logBytes
  }

  append(update: Uint8Array) {
    if (update.length >= BLOCK_BYTES) {
      this.#seal()
      return void this.#blocks.push({ bytes: update, isPacked: false })
    }
    this.#loose.push(update)
    this.#looseBytes += update.length
    if (this.#looseBytes >= BLOCK_BYTES) this.#seal()
  }

  all(): Uint8Array[] {
    const logged = this.#blocks.flatMap(({ bytes, isPacked }) => (isPacked ? unpackUpdates(bytes) : [bytes]))
    return [this.#snapshot, ...logged, ...this.#loose]
  }

  /** End to end, these are the updates as `packUpdates` would give them. */
  chunks(): Uint8Array[] {
    const logged = this.#blocks.flatMap(({ bytes, isPacked }) => (isPacked ? [bytes] : [lengthPrefix(bytes), bytes]))
    return [lengthPrefix(this.#snapshot), this.#snapshot, ...logged, packUpdates(this.#loose)]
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
    if (this.#loose.length > 0) this.#blocks.push({ bytes: packUpdates(this.#loose), isPacked: true })
    this.#loose = []
    this.#looseBytes = 0
  }
}
