import { anyPresenceSchema, LIMITS, type Presence, presenceSchema } from '@manyhands/protocol'
import type { Awareness } from 'y-protocols/awareness'
import type { Session } from './sync/session.ts'

export interface Person extends Presence {
  /** Lasts as long as their page does. */
  id: number
}

/** y-protocols forgets a person after 30 s of silence. */
const RENEW_AFTER_MS = 15_000

/** Who is in the room, and what they have selected. */
export class People {
  /** Replaced, never changed, so that it can be compared by identity. */
  others: readonly Person[] = []
  me: Presence
  readonly #session: Session
  readonly #onChange: () => void
  readonly #byId = new Map<number, Person>()
  #awareness: Awareness | undefined

  constructor(session: Session, me: Presence, onChange: () => void) {
    this.me = me
    this.#session = session
    this.#onChange = onChange
    session.on('attached', (awareness) => this.#attach(awareness))
    session.on('synced', () => this.#announce())
    session.on('message', ({ type }) => {
      // A background tab's timers all but stop; the server's keep-alives still arrive.
      if (type === 'awareness' && Date.now() - (this.#ownRecord()?.lastUpdated ?? 0) > RENEW_AFTER_MS) this.#announce()
    })
  }

  /** Throws at a name or colour that others would not accept. */
  update(change: Partial<Presence>) {
    const next = { ...this.me, ...change }
    this.me = presenceSchema.parse({ ...next, selection: next.selection.slice(0, LIMITS.sharedSelection) })
    this.#announce()
    this.#onChange()
  }

  #attach(awareness: Awareness) {
    this.#awareness = awareness
    awareness.on('update', ({ updated }: { updated: number[] }) => {
      const clock = this.#ownRecord()?.clock
      if (clock === undefined || !updated.includes(awareness.clientID)) return
      const entry = { client: awareness.clientID, clock, json: JSON.stringify(this.me) }
      this.#session.send({ type: 'awareness', entries: [entry] })
    })
    awareness.on('change', ({ added, updated, removed }: Record<'added' | 'updated' | 'removed', number[]>) => {
      const changed = [...added, ...updated, ...removed].filter((id) => id !== awareness.clientID)
      for (const id of changed) this.#read(awareness, id)
      if (changed.length === 0) return
      this.others = [...this.#byId.values()]
      this.#onChange()
    })
    this.#announce()
  }

  #read(awareness: Awareness, id: number) {
    const { data } = anyPresenceSchema.safeParse(awareness.getStates().get(id))
    if (data) return void this.#byId.set(id, { id, ...data })
    this.#byId.delete(id)
    // A remembered clock would hide this person when I reconnect, until they next changed something.
    awareness.meta.delete(id)
  }

  #ownRecord() {
    return this.#awareness?.meta.get(this.#awareness.clientID)
  }

  #announce() {
    this.#awareness?.setLocalState(this.me)
  }
}
