import { type Change, LIMITS, type Result, readPreview, writePreview } from '@manyhands/protocol'
import { type Command, combinePreviews, type Plan } from '@manyhands/scene'
import type { Session } from '../sync/session.ts'

/** An edit that is still being chosen, such as a colour under the pointer. It takes no lock. */
export interface Preview {
  /** Shows everyone what these would change, in place of what was shown before. If they are refused, that stays. */
  show(commands: Command | readonly Command[], options?: { isPrivate?: boolean }): Result
  /** Runs what is shown, as one edit and one undo step. */
  commit(): Result
  cancel(): void
}

interface Host {
  plan(commands: readonly Command[]): Plan
  run(commands: readonly Command[]): Result
}

const SEND_EVERY_MS = 50
/** A large preview is sent less often. */
const BYTES_PER_MS = 500

/** My preview and everyone else's. They are laid over the scene, but no command reads them and nothing stores them. */
export class Previews {
  readonly #session: Session
  readonly #host: Host
  /** By the person's id in `People`. */
  readonly #others = new Map<number, readonly Change[]>()
  readonly #mine = new Map<Preview, readonly Change[]>()
  /** Those of mine that nobody else is shown. */
  readonly #private = new WeakSet<readonly Change[]>()
  #overlay: readonly Change[] = []
  #isUnsent = false
  #pause: ReturnType<typeof setTimeout> | undefined

  constructor(session: Session, host: Host) {
    this.#session = session
    this.#host = host
    session.scene.onChange((change, { isPreview }) => {
      if (!isPreview && this.#all.some((changes) => changes.some(({ map, id }) => change[map].has(id)))) this.#lay()
    })
    session.on('synced', () => this.#mine.size > 0 && this.#share())
    session.on('ended', () => clearTimeout(this.#pause))
  }

  /** Shows other people's too. A script leaves this off, and so reads only what has been committed. */
  watch() {
    this.#session.on('message', (message) => {
      if (message.type !== 'previewed') return
      if (message.changes) this.#others.set(message.person, readPreview(message.changes))
      else this.#others.delete(message.person)
      this.#lay()
    })
    for (const event of ['dropped', 'ended'] as const) {
      this.#session.on(event, () => {
        this.#others.clear()
        this.#lay()
      })
    }
  }

  /** Shows me alone some values that the server has worked out, in place of every preview, until it is given none. */
  overlay(changes: readonly Change[]) {
    this.#overlay = changes
    this.#lay()
  }

  start(): Preview {
    let shown: readonly Command[] = []
    const preview: Preview = {
      show: (commands, { isPrivate } = {}) => {
        const planned = this.#host.plan([commands].flat())
        if (!planned.ok) return planned
        shown = [commands].flat()
        this.#mine.set(preview, planned.step.changes)
        if (isPrivate) this.#private.add(planned.step.changes)
        this.#lay()
        this.#share()
        return planned.result
      },
      commit: () => {
        // The edit goes first, so that nobody sees the old value in between.
        const result = this.#host.run(shown)
        preview.cancel()
        return result
      },
      cancel: () => {
        shown = []
        if (!this.#mine.delete(preview)) return
        this.#lay()
        this.#send()
      },
    }
    return preview
  }

  get #all() {
    return [...this.#others.values(), ...this.#mine.values()]
  }

  #lay() {
    const { scene } = this.#session
    scene.preview(this.#overlay.length > 0 ? this.#overlay : combinePreviews(scene.withoutPreviews, this.#all))
  }

  #share() {
    this.#isUnsent = true
    if (this.#pause || this.#session.end) return
    const pauseMs = Math.max(SEND_EVERY_MS, this.#send() / BYTES_PER_MS)
    this.#pause = setTimeout(() => {
      this.#pause = undefined
      if (this.#isUnsent) this.#share()
    }, pauseMs)
  }

  /** Gives its length. Of one that has grown too large, others go on seeing the last that fitted. */
  #send() {
    const changes = writePreview([...this.#mine.values()].filter((each) => !this.#private.has(each)).flat())
    this.#isUnsent = false
    if (changes.length <= LIMITS.presenceBytes) this.#session.send({ type: 'preview', changes })
    return Math.min(changes.length, LIMITS.presenceBytes)
  }
}
