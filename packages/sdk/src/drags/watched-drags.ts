import { type Aim, type EntityId, joinDelta, type ServerMessage } from '@manyhands/protocol'
import { LockTable } from '@manyhands/scene'
import type { Session } from '../sync/session.ts'
import { ActiveDrag } from './active-drag.ts'

/** Other people's drags, as the server tells of them. */
export class WatchedDrags {
  readonly locks: LockTable<ActiveDrag>
  readonly #session: Session
  readonly #onDrag: (ids: readonly EntityId[]) => void
  readonly #byLock = new Map<number, { drag: ActiveDrag; aim: Aim }>()

  constructor(session: Session, onDrag: (ids: readonly EntityId[]) => void) {
    this.locks = new LockTable(session.scene)
    this.#session = session
    this.#onDrag = onDrag
    session.on('message', (message) => this.#receive(message))
    session.on('dropped', () => this.#releaseAll())
    session.on('ended', () => this.#releaseAll())
  }

  /** For when a write of mine was refused: a drag may have been started from it. */
  restart() {
    for (const drag of this.locks.all()) {
      drag.startFrom(this.#session.scene)
      this.#onDrag(drag.moved)
    }
  }

  #receive(message: ServerMessage) {
    switch (message.type) {
      case 'held': {
        const drag = new ActiveDrag(message.ids, message.holder, message.parts)
        drag.startFrom(this.#session.scene)
        this.#byLock.set(message.lock, { drag, aim: {} })
        this.locks.add(drag)
        return this.#onDrag(drag.moved)
      }
      case 'aimed': {
        const drag = this.#byLock.get(message.lock)
        if (drag) drag.aim = message.aim
        return
      }
      case 'frames':
        for (const { lock, motion } of message.frames) {
          const drag = this.#byLock.get(lock)
          if (!drag) continue
          drag.drag.moveTo(joinDelta(drag.aim, motion), { cue: drag.aim.cue, amount: motion.amount })
          this.#onDrag(drag.drag.moved)
        }
        return
      case 'released':
        return this.#release(message.lock)
    }
  }

  #release(lock: number) {
    const drag = this.#byLock.get(lock)?.drag
    if (!drag) return
    this.#byLock.delete(lock)
    this.locks.delete(drag)
    this.#onDrag(drag.moved)
  }

  #releaseAll() {
    for (const lock of [...this.#byLock.keys()]) this.#release(lock)
  }
}
