import type { Delta } from '@manyhands/gizmo-core'
import {
  aimSchema,
  type Change,
  type ClientMessage,
  deltaSchema,
  describeIssue,
  type EntityId,
  type Failure,
  fail,
  type Holder,
  motionSchema,
  type Reason,
  type Result,
  splitDelta,
} from '@manyhands/protocol'
import { labelOfDelta, type Scene } from '@manyhands/scene'
import type { Grab } from '../api.ts'
import { defer } from '../deferred.ts'
import { ActiveDrag, type DragFeedback } from './active-drag.ts'

export interface Commit {
  label: string
  changes: Change[]
  /** The entities that were made for this drag. */
  copies: readonly EntityId[]
}

interface GrabKind {
  /** Its entities were made for it. */
  areCopies?: boolean | undefined
  parts?: readonly string[] | undefined
}

/** What a grab needs of its room. */
export interface GrabHost {
  readonly scene: Scene
  isOnline(): boolean
  /** No answer can be expected soon. */
  isSilent(): boolean
  send(message: ClientMessage): void
  /** Writes the changes and, with `grab`, releases that lock. */
  commit(commit: Commit, grab?: number): Result
  /** A commit that was waiting for its grant will not be made. */
  refuse(commit: Commit, reason: Reason): void
  /** The grab no longer decides what is shown. */
  forget(grab: OwnGrab): void
  onDrag(ids: readonly EntityId[]): void
}

type Phase =
  /** Behind an earlier grab of mine, which is itself waiting to commit. */
  | { name: 'queued' }
  | { name: 'asking' }
  | { name: 'held' }
  /** Granted by nobody, because the server is out of reach. */
  | { name: 'local' }
  | { name: 'ended'; result: Result }

/** A drag of mine. It shows at once, and reaches the document only when committed. */
export class OwnGrab extends ActiveDrag implements Grab {
  readonly number: number
  /** `commit()` has been called. */
  committing = false
  readonly #host: GrabHost
  readonly #areCopies: boolean
  readonly #granted = defer<Result>()
  readonly #ended = defer<Result>()
  #phase: Phase = { name: 'queued' }
  #sentAim = '{}'

  constructor(
    host: GrabHost,
    number: number,
    ids: readonly EntityId[],
    holder: Holder,
    { areCopies = false, parts }: GrabKind,
  ) {
    super(ids, holder, parts)
    this.#areCopies = areCopies
    this.#host = host
    this.number = number
  }

  get granted() {
    return this.#granted.promise
  }

  get ended() {
    return this.#ended.promise
  }

  move(delta: Delta, feedback: DragFeedback = {}): Result {
    if (this.#phase.name === 'ended' && !this.#phase.result.ok) return this.#phase.result
    if (this.committing) return fail('closed', 'This grab has been committed.')
    const { data, error } = deltaSchema.safeParse(delta)
    if (error) return fail('invalid', `Invalid move: ${describeIssue(error)}.`)

    // Feedback is only for show: the move stands without whatever the server would not take.
    const { cue } = aimSchema.safeParse({ cue: feedback.cue }).data ?? {}
    const { amount } = motionSchema.safeParse({ amount: feedback.amount }).data ?? {}
    this.moveTo(data, { cue, amount })
    if (this.#phase.name === 'asking' || this.#phase.name === 'held') this.#sendFrame()
    this.#host.onDrag(this.moved)
    return this.#success()
  }

  commit() {
    if (this.#phase.name !== 'ended') this.committing = true
    if (this.#phase.name === 'held' || this.#phase.name === 'local' || this.#host.isSilent()) this.commitNow()
    return this.ended
  }

  cancel() {
    if (!this.committing) this.abandon(fail('cancelled', 'The drag was cancelled.'))
  }

  // The rest is for the room to call.

  /** Writes a commit without waiting for its grant. The server then merges it like any other step. */
  commitNow() {
    if (!this.committing || this.#phase.name === 'ended') return
    const isEarly = this.#phase.name !== 'held' && this.#phase.name !== 'local'
    if (isEarly) this.startFrom(this.#host.scene)
    const result = this.#write()
    // The lock would have been denied, and that is told in the same way.
    if (isEarly && !result.ok && result.code !== 'closed') this.#host.refuse(this.#commit(), result)
  }

  /** Asks the server for the lock, or does without while offline. */
  ask() {
    if (this.#phase.name !== 'queued' && this.#phase.name !== 'local') return
    if (!this.#host.isOnline()) return this.#grant({ name: 'local' })
    this.#phase = { name: 'asking' }
    this.#sentAim = '{}'
    this.#host.send({
      type: 'grab',
      grab: this.number,
      ids: [...this.ids],
      parts: this.parts && [...this.parts],
      areCopies: this.#areCopies || undefined,
    })
    if (Object.keys(this.delta).length > 0) this.#sendFrame()
  }

  /** On reconnecting, a grab made or kept offline asks for its lock. */
  wentOnline() {
    if (this.#phase.name === 'local') this.ask()
  }

  wentOffline() {
    if (this.#phase.name === 'asking') this.#grant({ name: 'local' })
    else if (this.#phase.name === 'held') this.#phase = { name: 'local' }
  }

  wasGranted() {
    if (this.#phase.name === 'asking') this.#grant({ name: 'held' })
  }

  /** Ends it without a commit, and gives up any lock. */
  abandon(failure: Failure) {
    if (this.#phase.name === 'ended') return
    if (this.#phase.name === 'asking' || this.#phase.name === 'held')
      this.#host.send({ type: 'release', grab: this.number })
    this.#host.forget(this)
    this.#end(failure)
    if (this.committing && failure.code !== 'closed') this.#host.refuse(this.#commit(), failure)
  }

  #grant(phase: Phase) {
    this.#phase = phase
    // Someone's commit may have come in since the press.
    this.startFrom(this.#host.scene)
    this.#granted.resolve(this.#success())
    if (this.committing) this.#write()
    else this.#host.onDrag(this.moved)
  }

  #write() {
    const lock = this.#phase.name === 'held' || this.#phase.name === 'asking' ? this.number : undefined
    // Listeners run during the write, and must find the grab over.
    this.#phase = { name: 'ended', result: this.#success() }
    this.#host.forget(this)
    const result = this.#host.commit(this.#commit(), lock)
    this.#end(result)
    return result
  }

  #end(result: Result) {
    this.#phase = { name: 'ended', result }
    this.#granted.resolve(result)
    this.#ended.resolve(result)
    this.#host.onDrag(this.moved)
  }

  #sendFrame() {
    const { aim, motion } = splitDelta(this.delta)
    aim.cue = this.feedback.cue
    const aimText = JSON.stringify(aim)
    if (aimText !== this.#sentAim) this.#host.send({ type: 'aim', grab: this.number, aim })
    this.#sentAim = aimText
    this.#host.send({ type: 'frame', grab: this.number, motion: { amount: this.feedback.amount, ...motion } })
  }

  #success(): Result {
    return { ok: true, ids: [...this.ids] }
  }

  #commit(): Commit {
    return { label: labelOfDelta(this.delta), changes: this.changes(), copies: this.#areCopies ? this.ids : [] }
  }
}
