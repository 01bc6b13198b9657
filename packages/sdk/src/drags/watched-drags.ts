import { type Aim, type EntityId, joinDelta, type ServerMessage } from '@manyhands/protocol'
import { LockTable } from '@manyhands/scene'
import type { Session } from '../sync/session.ts'
import { Hold } from './hold.ts'

/** Other people's drags, as the server tells of them. */
export class WatchedDrags {
  readonly locks: LockTable<Hold>
  readonly #session: Session
  readonly #onDrag: (ids: readonly EntityId[]) => void
  readonly #byLock = new Map<number, { hold: Hold; aim: Aim }>()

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
    for (const hold of this.locks.all()) {
      hold.startFrom(this.#session.scene)
      this.#onDrag(hold.ids)
    }
  }

  #receive(message: ServerMessage) {
    switch (message.type) {
      case 'held': {
        const hold = new Hold(message.ids, message.holder)
        hold.startFrom(this.#session.scene)
        this.#byLock.set(message.lock, { hold, aim: {} })
        this.locks.add(hold)
        return this.#onDrag(hold.ids)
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
          drag.hold.moveTo(joinDelta(drag.aim, motion), { cue: drag.aim.cue, amount: motion.amount })
          this.#onDrag(drag.hold.ids)
        }
        return
      case 'released':
        return this.#release(message.lock)
    }
  }

  #release(lock: number) {
    const hold = this.#byLock.get(lock)?.hold
    if (!hold) return
    this.#byLock.delete(lock)
    this.locks.delete(hold)
    this.#onDrag(hold.ids)
  }

  #releaseAll() {
    for (const lock of [...this.#byLock.keys()]) this.#release(lock)
  }
}
