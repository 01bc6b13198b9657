import { type AwarenessEntry, anyPresenceSchema, LIMITS, type Presence, presenceSchema } from '@manyhands/protocol'
import type { Session } from './sync/session.ts'

export interface Person extends Presence {
  /** Lasts as long as their page does. */
  id: number
}

/** A stock Yjs client forgets a person after 30 s of silence. */
const RENEW_AFTER_MS = 15_000

/** Who is in the room, and what they have selected. It travels as Yjs awareness, so that stock clients share it. */
export class People {
  /** Replaced, never changed, so that it can be compared by identity. */
  others: readonly Person[] = []
  /** As others see me. */
  me: Presence
  readonly #session: Session
  readonly #onChange: () => void
  readonly #byId = new Map<number, { json: string; person: Person }>()
  /** What this client says of itself, before the server has its word. */
  #asked: Presence
  #clock = 0
  #announcedAtMs = 0

  constructor(session: Session, me: Presence, onChange: () => void) {
    this.me = this.#asked = me
    this.#session = session
    this.#onChange = onChange
    session.on('attached', () => this.#takeServersWord())
    session.on('opened', () => this.#announce())
    session.on('message', (message) => {
      if (message.type === 'welcome' || message.type === 'member') this.#takeServersWord()
      if (message.type !== 'awareness') return
      this.#read(message.entries)
      // A background tab's timers all but stop; the server's pulses still arrive.
      if (Date.now() - this.#announcedAtMs > RENEW_AFTER_MS) this.#announce()
    })
    for (const event of ['dropped', 'ended'] as const) {
      session.on(event, () => this.#read([...this.#byId.keys()].map((client) => ({ client, clock: 0, json: 'null' }))))
    }
  }

  /** A member's name and colour are kept by the server, and `update` does not change them. */
  get isMember() {
    return this.#session.welcome?.member !== undefined
  }

  /** Throws at a name or colour that others would not accept. */
  update(change: Partial<Presence>) {
    const next = { ...this.#asked, ...change }
    this.#asked = presenceSchema.parse({ ...next, selection: next.selection.slice(0, LIMITS.sharedSelection) })
    this.me = this.#asShown()
    this.#announce()
    this.#onChange()
  }

  #asShown(): Presence {
    const { member, guest } = this.#session.welcome ?? {}
    return { ...this.#asked, ...member, guest }
  }

  #takeServersWord() {
    const me = this.#asShown()
    if (me.name === this.me.name && me.color === this.me.color && me.guest === this.me.guest) return
    this.me = me
    this.#onChange()
  }

  #read(entries: readonly AwarenessEntry[]) {
    const isNews = ({ client, json }: AwarenessEntry) =>
      client !== this.#session.scene.doc.clientID && json !== (this.#byId.get(client)?.json ?? 'null')
    const changed = entries.filter(isNews)
    if (changed.length === 0) return
    for (const { client, json } of changed) {
      const { data } = anyPresenceSchema.safeParse(JSON.parse(json))
      if (data) this.#byId.set(client, { json, person: { id: client, ...data } })
      else this.#byId.delete(client)
    }
    this.others = [...this.#byId.values()].map(({ person }) => person)
    this.#onChange()
  }

  #announce() {
    this.#announcedAtMs = Date.now()
    const entry = { client: this.#session.scene.doc.clientID, clock: ++this.#clock, json: JSON.stringify(this.#asked) }
    this.#session.send({ type: 'awareness', entries: [entry] })
  }
}
