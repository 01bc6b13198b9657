import { atLeast, type MessageOf } from '@manyhands/protocol'
import type { Step } from '@manyhands/scene'
import * as Y from 'yjs'
import { type Deferred, defer } from '../deferred.ts'
import { Emitter } from '../emitter.ts'
import type { Keeper } from '../offline/keeper.ts'
import { Ledger, type Losses } from './ledger.ts'
import type { Session } from './session.ts'

interface EditEvents {
  /** The writes that were refused, by slot, and the steps that they were in. */
  refused: { steps: Step[]; writes: Losses }
  /** An edit was made or acknowledged. */
  progress: undefined
}

/** The origin of a transaction that commits a grab. */
class Release {
  readonly grab: number
  constructor(grab: number) {
    this.grab = grab
  }
}

/** Takes my steps to the server, and follows each until it is on disk or refused. */
export class Edits extends Emitter<EditEvents> {
  readonly #session: Session
  readonly #keeper: Keeper | undefined
  readonly #ledger: Ledger
  #waiting: (Deferred<void> & { edit: number })[] = []
  #adopted = false

  constructor(session: Session, keeper?: Keeper) {
    super()
    this.#session = session
    this.#keeper = keeper
    this.#ledger = new Ledger(session.scene)

    session.on('attached', () => this.#replay())
    session.on('update', ({ update, origin }) => {
      const release = origin instanceof Release ? origin.grab : undefined
      session.send({ type: 'edit', edit: this.#ledger.latest, release, update })
    })
    session.on('message', (message) => {
      if (message.type === 'welcome' && !this.#adopted) this.#replay()
      if (message.type === 'sync-request') this.#catchUp(message.stateVector)
      if (message.type === 'saved') this.#settle(message)
    })
    session.on('ended', (error) => {
      for (const { reject } of this.#waiting.splice(0)) reject(error)
    })
  }

  get allSaved() {
    return this.#ledger.isEmpty
  }

  get allowed() {
    return atLeast(this.#session.welcome?.role ?? 'viewer', 'editor')
  }

  /** `grab` is released by the same message. */
  write(step: Step, grab?: number) {
    this.#ledger.add(step, this.#keeper?.keepStep(step))
    this.#session.scene.write(step.changes, grab === undefined ? undefined : new Release(grab))
    this.emit('progress', undefined)
  }

  saved(): Promise<void> {
    if (this.allSaved) return Promise.resolve()
    if (this.#session.end) return Promise.reject(this.#session.end)
    const waiter = { ...defer(), edit: this.#ledger.latest }
    this.#waiting.push(waiter)
    return waiter.promise
  }

  /** Brings a document up to date with my unsent steps, those of earlier visits too. */
  #replay() {
    if (!this.allowed) return
    if (!this.#adopted) for (const { step, key } of this.#keeper?.leftovers ?? []) this.#ledger.add(step, key)
    this.#adopted = true
    this.#session.scene.write(this.#ledger.replay())
  }

  #catchUp(stateVector: Uint8Array) {
    if (!this.allowed) return
    const update = Y.encodeStateAsUpdate(this.#session.scene.doc, stateVector)
    this.#session.send({ type: 'edit', edit: this.#ledger.latest, update })
  }

  #settle(receipt: MessageOf<'saved'>) {
    const { edit } = receipt
    const { settled, refused } = this.#ledger.settle(receipt)
    if (settled.length > 0) this.#keeper?.dropSteps(settled.flatMap(({ key }) => key ?? []))
    const done = this.#waiting.filter((waiter) => waiter.edit <= edit)
    this.#waiting = this.#waiting.filter((waiter) => waiter.edit > edit)
    for (const { resolve } of done) resolve()

    if (refused.values().length > 0) this.emit('refused', { steps: settled.map(({ step }) => step), writes: refused })
    this.emit('progress', undefined)
  }
}
