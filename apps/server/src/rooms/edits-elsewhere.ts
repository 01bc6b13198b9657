import { type Author, ManyhandsError, randomId } from '@manyhands/protocol'
import { encodeSince, type Guard, type Lock, type Scene } from '@manyhands/scene'
import * as Y from 'yjs'
import { inSlices, joinBytes, nextSlice } from '../base/slices.ts'
import type { Aftermath } from './aftermath.ts'
import {
  type AskRoom,
  applyPrepared,
  type EditOrder,
  type Prepared,
  type PreparedEdit,
} from './elsewhere/prepared-edit.ts'
import type { Peer } from './peer.ts'
import type { SceneMutex } from './scene-mutex.ts'

export interface EditElsewhere<More, Result, Answer> {
  /** Runs a job that calls `prepareEdit`. */
  prepare(order: EditOrder, answer: AskRoom<More>): Promise<Prepared<Result>>
  /** Called once the room takes no other edit. */
  more(): More | Promise<More>
  /** The scene has the edit, and `publish` must be called at once. There is none if nothing was written. */
  finish(result: Result, publish: ((author: Author | null, except?: Peer) => void) | undefined): Answer
}

interface RoomParts {
  id: string
  scene: Scene
  mutex: SceneMutex
  /** The document as a packed list of updates. */
  chunks(): Uint8Array[]
  publish(edit: PreparedEdit, aftermath: Aftermath, author: Author | null, except?: Peer): void
  isClosing(): boolean
  /** The document is half changed, and must be thrown away. */
  onSpoiled(error: unknown): void
}

/** The room's side of an edit that another thread works out. Others go on editing while that thread loads the scene. */
export class EditsElsewhere {
  readonly #room: RoomParts
  #replica = randomId()

  constructor(room: RoomParts) {
    this.#room = room
  }

  async take<More, Result, Answer>(
    { prepare, more, finish }: EditElsewhere<More, Result, Answer>,
    obstacles: () => { locks: readonly Lock[]; full: Guard['full'] },
  ): Promise<Answer> {
    const { id, scene, mutex, chunks, publish } = this.#room
    const replica = { last: this.#replica, next: randomId() }
    let release: (() => void) | undefined
    try {
      const { edit, result } = await prepare({ scene: id, replica }, async ({ stateVector }) => {
        if (!stateVector) return inSlices(joinBytes(chunks()))
        release = await mutex.hold()
        this.#checkOpen()
        const update = await inSlices(encodeSince(scene.doc, Y.decodeStateVector(stateVector)))
        const told = { update, more: await more() }
        const { locks, full } = obstacles()
        return { ...told, locks: locks.map(({ ids, holder }) => ({ ids, holder })), full }
      })
      if (!release) return finish(result, undefined)
      // Whoever was let in just before the hold has then finished reading.
      await nextSlice()
      this.#checkOpen()
      const aftermath = edit && (await this.#apply(edit))
      this.#replica = replica.next
      release()
      return finish(result, aftermath && ((author, except) => publish(edit, aftermath, author, except)))
    } finally {
      release?.()
    }
  }

  #apply(edit: PreparedEdit) {
    return inSlices(applyPrepared(this.#room.scene, edit)).catch((error) => {
      this.#room.onSpoiled(error)
      throw error
    })
  }

  #checkOpen() {
    if (this.#room.isClosing()) throw new ManyhandsError('unavailable', 'The scene is being reloaded. Try again.')
  }
}
