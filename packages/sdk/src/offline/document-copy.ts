import { isEpoch, packUpdates } from '@manyhands/protocol'
import { clientsOf, hasGaps } from '@manyhands/scene'
import * as Y from 'yjs'
import { openSnapshot } from '../snapshot.ts'
import type { OnProgress } from '../transfer.ts'
import { gather } from './gather.ts'
import { PieceStore } from './piece-store.ts'

/** The log is compacted when it has this many pieces, or this many bytes and half as many as its base. */
const COMPACT_AT = { pieces: 2_000, bytes: 512 * 1024 }
/** A tab that is never hidden compacts as it opens the scene, once the log is this many times longer. */
const OVERDUE = 4
/** A tab that is being closed is hidden first, and so is one that is only passed over. */
const HIDDEN_FOR_MS = 5_000

/** A document that is being kept, and the stored pieces that it is known to contain. */
interface Followed {
  doc: Y.Doc
  /** Undefined while a base is being written, and for good if that has failed. */
  baseKey: IDBValidKey | undefined
  logKeys: IDBValidKey[]
  baseBytes: number
  logBytes: number
}

/**
 * The browser's copy of a document: the bytes that were downloaded, and a log of the updates since. Encoding a large
 * document takes seconds, so the two are compacted while the tab is hidden. Several tabs may share one copy.
 */
export class DocumentCopy {
  readonly #store: PieceStore
  #followed: Followed | undefined
  #stopAppending = () => {}
  #compactTimer: ReturnType<typeof setTimeout> | undefined

  constructor(name: string) {
    this.#store = new PieceStore(name)
  }

  /** The document as it was last seen, which goes on being kept. */
  async recall(onProgress?: OnProgress): Promise<Y.Doc | undefined> {
    const { keys, pieces } = await this.#store.all()
    const first = pieces.find(({ isBase }) => isBase)
    if (!first) return undefined
    // A tab that has not yet heard of a new epoch goes on adding to the old one.
    const current = pieces.filter(({ epoch }) => epoch === first.epoch)
    const lists = current.sort((a, b) => Number(b.isBase) - Number(a.isBase)).map(({ packed }) => packed)
    const doc = await openSnapshot(lists, onProgress).catch(() => undefined)
    // A write that was lost leaves a gap. The steps hold all that the server lacks, so such a copy can go.
    if (!doc || hasGaps(doc)) return undefined

    const baseKey = keys[pieces.indexOf(first)]
    const baseBytes = first.packed.length
    const logBytes = lists.reduce((sum, { length }) => sum + length, -baseBytes)
    this.#follow({ doc, baseKey, logKeys: keys.filter((key) => key !== baseKey), baseBytes, logBytes })
    this.#compactIfDue(OVERDUE)
    return doc
  }

  /** Keeps this document from now on, in place of any other. `packed` is all that it holds. */
  async replace(doc: Y.Doc, packed: Uint8Array) {
    const followed: Followed = { doc, baseKey: undefined, logKeys: [], baseBytes: packed.length, logBytes: 0 }
    this.#follow(followed)
    followed.baseKey = await this.#store.replaceAll({ epoch: epochOf(doc), packed, isBase: true })
  }

  close() {
    this.#unfollow()
    this.#store.close()
  }

  #follow(followed: Followed) {
    this.#unfollow()
    this.#followed = followed
    const append = gather<Uint8Array>((updates) => this.#append(followed, packUpdates(updates)))
    followed.doc.on('update', append)
    this.#stopAppending = () => followed.doc.off('update', append)
    document.addEventListener('visibilitychange', this.#compactIfLeftHidden)
  }

  #unfollow() {
    this.#stopAppending()
    this.#followed = undefined
    document.removeEventListener('visibilitychange', this.#compactIfLeftHidden)
    clearTimeout(this.#compactTimer)
    this.#compactTimer = undefined
  }

  async #append(followed: Followed, packed: Uint8Array) {
    followed.logBytes += packed.length
    if (this.#compactTimer === undefined) this.#compactIfLeftHidden()
    await this.#store.add({ epoch: epochOf(followed.doc), packed, isBase: false }).then(
      (key) => followed.logKeys.push(key),
      // If that leaves a gap, the next visit finds it.
      () => {},
    )
  }

  readonly #compactIfLeftHidden = () => {
    clearTimeout(this.#compactTimer)
    this.#compactTimer = undefined
    if (!document.hidden) return
    this.#compactTimer = setTimeout(() => {
      this.#compactTimer = undefined
      this.#compactIfDue()
    }, HIDDEN_FOR_MS)
  }

  /** What other tabs have added meanwhile stays: this document may lack it. */
  async #compactIfDue(times = 1) {
    const followed = this.#followed
    if (followed?.baseKey === undefined || !isDue(followed, times)) return
    const { doc, baseKey, logKeys } = followed
    const packed = packUpdates([Y.encodeStateAsUpdate(doc)])
    Object.assign(followed, { baseKey: undefined, logKeys: [], baseBytes: packed.length, logBytes: 0 })
    followed.baseKey = await this.#store
      .replace([baseKey, ...logKeys], { epoch: epochOf(doc), packed, isBase: true })
      .catch(() => undefined)
  }
}

const isDue = ({ logKeys, baseBytes, logBytes }: Followed, times: number) =>
  logKeys.length >= times * COMPACT_AT.pieces || logBytes >= times * Math.max(COMPACT_AT.bytes, baseBytes / 2)

const epochOf = (doc: Y.Doc) => clientsOf(doc).find(isEpoch) ?? 0
