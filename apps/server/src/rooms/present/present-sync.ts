import { encodeMessage, lengthPrefix } from '@manyhands/protocol'
import { encodeSince, type Scene, type Sliced } from '@manyhands/scene'
import * as Y from 'yjs'
import { inSlices } from '../../base/slices.ts'
import { decodeStateVector, staleEpoch } from '../documents/epochs.ts'
import { createGeneration, deletionOf, isGeneration, otherWrites } from '../documents/generations.ts'
import { updateOf } from '../documents/update-of.ts'
import { Projection } from './projection.ts'

/** As much of a peer as this needs. */
interface Viewer {
  readonly greeted: boolean
  readonly gone: boolean
  followsPresent: boolean
  sendBytes(bytes: Uint8Array): void
}

interface RoomHooks {
  /** How long the document is kept while nobody needs it. */
  idleMs: number
  /** Runs something once every edit so far is on disk. `bytes` is what it keeps alive. */
  afterSaved(run: () => void, bytes?: number): void
  /** Between slices. It ends at a moment when the scene may be read. */
  pause(): Promise<void>
}

/**
 * Sends the scene to links without history. The room's own document holds the trash, so they get a second one, which
 * only the server writes. It is made when one of them asks, and dropped once none has needed it for a while.
 */
export class PresentSync {
  readonly #scene: Scene
  readonly #room: RoomHooks
  readonly #viewers = new Set<Viewer>()
  #projection: Projection | undefined
  /** The whole document, until it next changes. */
  #encoded: Uint8Array | undefined
  #usedAtMs = 0
  /** The latest task that is not done. Each has the document to itself, and one on a small scene is done at once. */
  #lastTask: Promise<unknown> | undefined

  constructor(scene: Scene, room: RoomHooks) {
    this.#scene = scene
    this.#room = room
    scene.onChange((change, { arrivals }) => this.#projection?.note(change, arrivals))
  }

  /** The stored files that the scene draws now. */
  hashes() {
    return this.#inTurn(this.#current()).then(({ hashes }) => hashes)
  }

  get stateVector() {
    return Y.encodeStateVector(this.#begun().doc)
  }

  /** The document as a packed list of updates, in chunks. */
  snapshot() {
    return this.#inTurn(this.#whole()).then((update) => [lengthPrefix(update), update])
  }

  /** `onFirst` runs right after the viewer's first reply, before any later edit goes out. */
  answer(viewer: Viewer, stateVector: Uint8Array, onFirst: () => void) {
    return this.#inTurn(this.#answer(viewer, decodeStateVector(stateVector), onFirst))
  }

  leave(viewer: Viewer) {
    if (this.#viewers.delete(viewer)) this.#usedAtMs = performance.now()
  }

  /** Passes on what has changed. To be called once an edit has gone to the journal, so that it is not sent unsaved. */
  async flush() {
    const isIdle = this.#viewers.size === 0 && performance.now() - this.#usedAtMs > this.#room.idleMs
    if (isIdle && !this.#lastTask) this.#projection = undefined
    if (this.#projection) await this.#inTurn(this.#catchUp())
  }

  #inTurn<Result>(work: Sliced<Result>): Promise<Result> {
    const { pause } = this.#room
    const progress = { isDone: false }
    const begin = () => inSlices(noting(progress, work), pause)
    const task = this.#lastTask ? this.#lastTask.then(pause).then(begin) : begin()
    if (progress.isDone) return task
    const forget = () => {
      if (this.#lastTask === last) this.#lastTask = undefined
    }
    const last: Promise<void> = task.then(forget, forget)
    this.#lastTask = last
    return task
  }

  *#answer(viewer: Viewer, known: Map<number, number>, onFirst: () => void): Sliced {
    const hasCurrent = this.#projection && known.has(this.#projection.doc.clientID)
    let update = yield* hasCurrent ? encodeSince((yield* this.#current()).doc, known) : this.#whole()
    const { doc } = this.#begun()
    const earlier = otherWrites(doc, known)
    if (earlier.length > 0) {
      // Our client loads the scene again, over HTTP. A stock one would stop for good, so its old values are deleted.
      if (viewer.greeted || earlier.some(([client]) => !isGeneration(client) || client > doc.clientID))
        throw staleEpoch()
      update = Y.mergeUpdates([deletionOf(earlier), update])
    }

    if (viewer.gone) return
    const reply = encodeMessage({ type: 'sync-reply', update })
    this.#viewers.add(viewer)
    this.#room.afterSaved(() => {
      viewer.sendBytes(reply)
      if (viewer.followsPresent || viewer.gone) return
      viewer.followsPresent = true
      onFirst()
    }, reply.length)
  }

  /** For a newcomer, who starts a new generation if that hides removed ids and disturbs nobody. */
  *#whole(): Sliced<Uint8Array> {
    yield* this.#catchUp()
    if (this.#viewers.size === 0 && this.#projection?.hasRemovedKeys) this.#projection = undefined
    const { doc } = yield* this.#current()
    this.#encoded ??= yield* encodeSince(doc, new Map())
    return this.#encoded
  }

  *#current(): Sliced<Projection> {
    const projection = this.#begun()
    yield* this.#catchUp()
    this.#usedAtMs = performance.now()
    return projection
  }

  #begun(): Projection {
    this.#usedAtMs = performance.now()
    if (!this.#projection) this.#encoded = undefined
    this.#projection ??= new Projection(this.#scene, createGeneration())
    return this.#projection
  }

  /** However many slices it takes, viewers are sent one update, so that they never see half an edit. */
  *#catchUp(): Sliced {
    const projection = this.#projection
    if (!projection?.isBehind) return
    const { doc } = projection
    const known = Y.decodeStateVector(Y.encodeStateVector(doc))
    let { update } = updateOf(doc, () => projection.advance())
    if (update || projection.isBehind) this.#encoded = undefined
    if (projection.isBehind) {
      while (projection.isBehind) {
        yield
        projection.advance()
      }
      update = this.#viewers.size > 0 ? yield* encodeSince(doc, known) : undefined
    }
    if (!update) return
    // Whoever asks after this has the update in their reply.
    const [viewers, bytes] = [[...this.#viewers], encodeMessage({ type: 'update', update })]
    this.#room.afterSaved(() => {
      for (const viewer of viewers) viewer.sendBytes(bytes)
    }, bytes.length)
  }
}

function* noting<Result>(progress: { isDone: boolean }, work: Sliced<Result>): Sliced<Result> {
  try {
    return yield* work
  } finally {
    progress.isDone = true
  }
}
