import { atLeast, type Edit, type MessageOf, type Outcome, randomId } from '@manyhands/protocol'
import { draftOf, noteSeen } from '@manyhands/scene'
import { type Deferred, defer } from '../deferred.ts'
import { Emitter } from '../emitter.ts'
import type { NumberedStep, OfflineStore, StoredRefusal, StoredStep } from '../offline/offline-store.ts'
import type { Session } from '../sync/session.ts'
import { type Answered, findRefusals } from './refusals.ts'

type Pending = NumberedStep & { key?: string | undefined }

const shownOf = ({ changes, followed }: Pending['step']) => (followed ? changes.concat(followed) : changes)

interface PendingEvents {
  /** The server did not simply take these steps. */
  answered: { steps: Answered[]; refusals: StoredRefusal[] }
  /** A step was made, found or acknowledged. */
  progress: undefined
}

/** Steps that the server has yet to answer. They are shown over its document, kept in the browser, and sent in order. */
export class PendingEdits extends Emitter<PendingEvents> {
  readonly #session: Session
  readonly #store: OfflineStore | undefined
  readonly #writer = randomId()
  #count = 0
  readonly #pending: Pending[] = []
  /** By writer: the last step taken on here, and the last whose outcome is known. */
  readonly #progress = new Map<string, { taken: number; settled: number }>()
  #waiting: (Deferred<void> & { last: Pending })[] = []

  constructor(session: Session, store?: OfflineStore) {
    super()
    this.#session = session
    this.#store = store
    store?.watchLeftovers(() => this.#adoptLeftovers())
    session.on('attached', () => this.#adoptLeftovers())
    session.on('listening', () => {
      for (const each of this.#pending) this.#send(each)
    })
    session.on('message', (message) => {
      if (message.type === 'welcome') this.#adoptLeftovers()
      if (message.type === 'saved') this.#settle(message)
    })
    session.on('ended', (error) => {
      for (const { reject } of this.#waiting.splice(0)) reject(error)
    })
  }

  get isEmpty() {
    return this.#pending.length === 0
  }

  get mayEdit() {
    return atLeast(this.#session.welcome?.role ?? 'viewer', 'editor')
  }

  /** What this browser holds from another link, and this one cannot send. */
  get stranded(): readonly StoredStep[] {
    return this.mayEdit ? [] : this.#leftovers()
  }

  discardStranded() {
    this.#store?.settle(this.stranded.map(({ key }) => key))
    this.emit('progress', undefined)
  }

  /** `grab` is released by the same message. */
  write(step: NumberedStep['step'], grab?: number) {
    const [writer, number] = [this.#writer, ++this.#count]
    this.#take({ writer, number, step, key: this.#store?.keepStep({ writer, number, step }) }, grab)
    this.emit('progress', undefined)
  }

  saved(): Promise<void> {
    const last = this.#pending.at(-1)
    if (!last) return Promise.resolve()
    if (this.#session.end) return Promise.reject(this.#session.end)
    const waiter = { ...defer(), last }
    this.#waiting.push(waiter)
    return waiter.promise
  }

  #take(pending: Pending, grab?: number) {
    const { writer, number, step } = pending
    this.#progress.set(writer, { settled: this.#progress.get(writer)?.settled ?? number - 1, taken: number })
    this.#pending.push(pending)
    // Before the scene's listeners run, since they may edit too.
    this.#send(pending, grab)
    this.#session.scene.lay(shownOf(step))
  }

  #send({ writer, number, step }: Pending, release?: number) {
    const settled = this.#progress.get(writer)?.settled ?? 0
    const edit: Edit = { type: 'edit', writer, first: number, settled, release, steps: [step] }
    this.#session.send(edit)
  }

  /** A gesture that was never finished is left out. */
  #leftovers() {
    const all = this.#store?.leftovers ?? []
    const lasts = new Map(all.map(({ writer, number }) => [writer, number]))
    return all.filter(({ writer, number, step }) => !step.isProvisional || lasts.get(writer) !== number)
  }

  /** The server takes each step once, so it does no harm if their own page sends them too. */
  #adoptLeftovers() {
    const { scene, isLoaded } = this.#session
    if (!isLoaded) return
    for (const { step, ...leftover } of this.mayEdit ? this.#leftovers() : []) {
      if (leftover.number <= (this.#progress.get(leftover.writer)?.taken ?? 0)) continue
      // A step that release 0.1.0 stored has no notes. The copy of the scene beside it is what its author saw.
      const seen = step.seen ?? noteSeen(scene, draftOf(scene, step.changes), step.changes)
      this.#take({ ...leftover, step: { ...step, seen } })
    }
    this.emit('progress', undefined)
  }

  #settle({ writer, through, outcomes }: MessageOf<'saved'>) {
    const { scene } = this.#session
    const later = this.#pending.findIndex((each) => each.writer !== writer || each.number > through)
    const settled = this.#pending.splice(0, later < 0 ? this.#pending.length : later)
    const progress = this.#progress.get(writer)
    if (progress) progress.settled = Math.max(progress.settled, through)
    scene.lift(settled.flatMap(({ step }) => shownOf(step)))

    const byStep = new Map<number, Outcome>(outcomes.map((outcome) => [outcome.step, outcome]))
    const steps = settled.map((each): Answered => ({ ...each, outcome: byStep.get(each.number) }))
    const refusals = outcomes.length > 0 ? findRefusals(scene, steps, this.#pending) : []
    this.#store?.settle(
      settled.flatMap(({ key }) => key ?? []),
      refusals,
    )
    if (outcomes.length > 0) this.emit('answered', { steps, refusals })

    const isDone = ({ last }: { last: Pending }) => last.writer === writer && last.number <= through
    for (const { resolve } of this.#waiting.filter(isDone)) resolve()
    this.#waiting = this.#waiting.filter((waiter) => !isDone(waiter))
    this.emit('progress', undefined)
  }
}
