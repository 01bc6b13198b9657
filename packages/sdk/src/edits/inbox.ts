import { type EntityId, listOf, ManyhandsError, type Result } from '@manyhands/protocol'
import { applyAgain, type Command, type SceneView } from '@manyhands/scene'
import type { Kept, Refused } from '../api.ts'
import { Emitter } from '../emitter.ts'
import type { OfflineStore, StoredRefusal } from '../offline/offline-store.ts'

/** A refusal, until its author has answered it one way or the other. */
export interface Unanswered extends Refused, Pick<StoredRefusal, 'key' | 'remedy'> {
  dismiss(): void
}

interface InboxEvents {
  refused: Refused
  kept: Kept
  /** The list has changed. */
  unanswered: undefined
}

/** What an author has to be told of their edits. Nothing in it is dropped for want of a listener. */
export class Inbox extends Emitter<InboxEvents> {
  /** Only with an offline store. Replaced, never changed. */
  unanswered: readonly Unanswered[] = []
  readonly #store: OfflineStore | undefined
  readonly #run: (command: Command) => Result
  readonly #unheard = { refused: [] as Refused[], kept: [] as Kept[] }

  constructor(run: (command: Command) => Result, store?: OfflineStore) {
    super()
    this.#run = run
    this.#store = store
    this.refuse(store?.refusals ?? [])
  }

  refuse(refusals: readonly StoredRefusal[]) {
    const fresh = refusals.map((refusal) => this.#open(refusal))
    if (this.#store && fresh.length > 0) this.#setUnanswered([...this.unanswered, ...fresh])
    for (const refused of fresh) {
      if (this.isHeard('refused')) this.emit('refused', refused)
      else this.#unheard.refused.push(refused)
    }
  }

  tellOfKept(scene: SceneView, ids: EntityId[]) {
    if (ids.length === 0) return
    const names = listOf(ids.map((id) => scene.value('names', id) ?? ''))
    const kept = {
      ids,
      message: `You put ${names} in something that has been deleted. It is kept where you placed it.`,
    }
    if (this.isHeard('kept')) this.emit('kept', kept)
    else if (this.#store) this.#unheard.kept.push(kept)
  }

  /** An earlier visit's edits are answered as the room opens, before anyone can listen. */
  override on<Event extends keyof InboxEvents>(event: Event, listener: (payload: InboxEvents[Event]) => void) {
    if (event === 'refused' || event === 'kept') {
      const unheard = this.#unheard[event as 'refused' | 'kept'].splice(0) as InboxEvents[Event][]
      queueMicrotask(() => {
        for (const each of unheard) this.emit(event, each)
      })
    }
    return super.on(event, listener)
  }

  /** A script that listens for no refusals must not take one for success. Each is thrown once. */
  throwUnheard() {
    if (this.#store) return
    const [first, ...others] = this.#unheard.refused.splice(0)
    if (!first) return
    const more = others.length > 0 ? ` So were ${others.length.toLocaleString('en')} more.` : ''
    throw new ManyhandsError(first.code, `An edit was refused: ${first.message}${more}`, { cause: first })
  }

  #open({ key, reason, ids, remedy, step }: StoredRefusal): Unanswered {
    const dismiss = () => {
      this.#store?.settle([key])
      this.#setUnanswered(this.unanswered.filter((each) => each.key !== key))
    }
    const retry = () => {
      const result = this.#run(applyAgain(step))
      if (result.ok) dismiss()
      return result
    }
    const { code, message, holder } = reason
    return { key, code, message, ...(holder && { holder }), ids, remedy, retry, dismiss }
  }

  #setUnanswered(unanswered: readonly Unanswered[]) {
    this.unanswered = unanswered
    this.emit('unanswered', undefined)
  }
}
