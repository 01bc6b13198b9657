import { ENTITY_MAPS, encodeMessage, packUpdates } from '@manyhands/protocol'
import type { Scene } from '@manyhands/scene'
import * as Y from 'yjs'
import { decodeStateVector, staleEpoch } from '../documents/epochs.ts'
import { createGeneration, deletionOf, isGeneration, otherWrites } from '../documents/generations.ts'
import { Projection } from './projection.ts'

/** As much of a peer as this needs. */
interface Viewer {
  readonly greeted: boolean
  readonly gone: boolean
  followsPresent: boolean
  sendBytes(bytes: Uint8Array): void
}

/** Runs something once every edit so far is on disk. `bytes` is what it keeps alive. */
type AfterSaved = (run: () => void, bytes?: number) => void

/**
 * Sends the scene to links without history. The room's own document holds the trash, so they get a second one, which
 * only the server writes. It is made when one of them asks, and dropped once none has needed it for a while.
 */
export class PresentSync {
  readonly #scene: Scene
  readonly #afterSaved: AfterSaved
  readonly #idleMs: number
  readonly #viewers = new Set<Viewer>()
  readonly #changed = { entities: new Set<string>(), assets: new Set<string>(), types: new Set<string>() }
  #projection: Projection | undefined
  /** The whole document, until it next changes. */
  #encoded: Uint8Array | undefined
  #usedAtMs = 0

  constructor(scene: Scene, afterSaved: AfterSaved, idleMs: number) {
    this.#scene = scene
    this.#afterSaved = afterSaved
    this.#idleMs = idleMs
    scene.onChange((change) => {
      if (!this.#projection) return
      for (const map of ENTITY_MAPS) for (const id of change[map]) this.#changed.entities.add(id)
      for (const id of change.assets) this.#changed.assets.add(id)
      for (const id of change.componentTypes) this.#changed.types.add(id)
    })
  }

  /** The stored files that the scene draws now. */
  get hashes() {
    return this.#current().hashes
  }

  get stateVector() {
    return Y.encodeStateVector(this.#current().doc)
  }

  /** The document as a packed list of updates. */
  snapshot() {
    return packUpdates([this.#whole()])
  }

  /** `onFirst` runs right after the viewer's first reply, before any later edit goes out. */
  answer(viewer: Viewer, stateVector: Uint8Array, onFirst: () => void) {
    const reply = encodeMessage({ type: 'sync-reply', update: this.#updateFor(viewer, stateVector) })
    this.#viewers.add(viewer)
    this.#afterSaved(() => {
      viewer.sendBytes(reply)
      if (viewer.followsPresent || viewer.gone) return
      viewer.followsPresent = true
      onFirst()
    }, reply.length)
  }

  leave(viewer: Viewer) {
    if (this.#viewers.delete(viewer)) this.#usedAtMs = performance.now()
  }

  /** Passes on what has changed. To be called once an edit has gone to the journal, so that it is not sent unsaved. */
  flush() {
    if (this.#viewers.size === 0 && performance.now() - this.#usedAtMs > this.#idleMs) this.#projection = undefined
    const { entities, assets, types } = this.#changed
    this.#projection?.update(entities, assets, types)
    entities.clear()
    assets.clear()
    types.clear()
  }

  #updateFor(viewer: Viewer, stateVector: Uint8Array) {
    const known = decodeStateVector(stateVector)
    const current = this.#projection?.doc.clientID
    const hasCurrent = current !== undefined && known.has(current)
    const missing = hasCurrent ? Y.encodeStateAsUpdate(this.#current().doc, stateVector) : this.#whole()
    const { doc } = this.#current()
    const earlier = otherWrites(doc, known)
    if (earlier.length === 0) return missing
    // Our client loads the scene again, over HTTP. A stock one would stop for good, so its old values are deleted.
    if (viewer.greeted || earlier.some(([client]) => !isGeneration(client) || client > doc.clientID)) throw staleEpoch()
    return Y.mergeUpdates([deletionOf(earlier), missing])
  }

  /** For a newcomer, who starts a new generation if that hides removed ids and disturbs nobody. */
  #whole() {
    if (this.#viewers.size === 0 && this.#projection?.hasRemovedKeys) this.#projection = undefined
    const { doc } = this.#current()
    this.#encoded ??= Y.encodeStateAsUpdate(doc)
    return this.#encoded
  }

  #current(): Projection {
    this.#usedAtMs = performance.now()
    if (this.#projection) return this.#projection
    this.#encoded = undefined
    this.#projection = new Projection(this.#scene, createGeneration())
    this.#projection.doc.on('update', (update) => this.#relay(update))
    return this.#projection
  }

  #relay(update: Uint8Array) {
    this.#encoded = undefined
    // Whoever asks after this has the update in their reply.
    const [viewers, bytes] = [[...this.#viewers], encodeMessage({ type: 'update', update })]
    this.#afterSaved(() => {
      for (const viewer of viewers) viewer.sendBytes(bytes)
    }, bytes.length)
  }
}
