import { type Gaze, gazeSchema } from '@manyhands/protocol'
import type { People } from './people.ts'
import type { Session } from './sync/session.ts'

/** Watchers smooth what comes between. */
const SEND_EVERY_MS = 50

/** Everyone's cameras and pointers, by their ids in `People`. */
export class Gazes {
  readonly #session: Session
  readonly #others = new Map<number, Gaze>()
  #mine: Gaze | undefined
  #sent: Gaze | undefined
  #pause: ReturnType<typeof setTimeout> | undefined

  constructor(session: Session, onChange: (ids: number[]) => void) {
    this.#session = session
    session.on('message', (message) => {
      if (message.type !== 'gazes') return
      for (const { person, gaze } of message.gazes) this.#others.set(person, gaze)
      onChange(message.gazes.map(({ person }) => person))
    })
    session.on('synced', () => {
      this.#sent = undefined
      this.#send()
    })
    session.on('ended', () => clearTimeout(this.#pause))
  }

  of(person: number): Gaze | undefined {
    return this.#others.get(person)
  }

  /** As often as you like: the latest is sent. It is only for show, so one that is out of range is passed over. */
  share(gaze: Gaze) {
    this.#mine = gazeSchema.safeParse(gaze).data ?? this.#mine
    this.#send()
  }

  forgetAllBut({ others }: People) {
    const present = new Set(others.map(({ id }) => id))
    for (const person of this.#others.keys()) if (!present.has(person)) this.#others.delete(person)
  }

  #send() {
    if (!this.#mine || this.#mine === this.#sent || this.#pause || this.#session.end) return
    this.#sent = this.#mine
    this.#session.send({ type: 'gaze', gaze: this.#mine })
    this.#pause = setTimeout(() => {
      this.#pause = undefined
      this.#send()
    }, SEND_EVERY_MS)
  }
}
