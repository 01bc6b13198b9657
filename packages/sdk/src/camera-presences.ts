import { type CameraPresence, cameraPresenceSchema } from '@manyhands/protocol'
import type { People } from './people.ts'
import type { Session } from './sync/session.ts'

/** Watchers smooth what comes between. */
const SEND_EVERY_MS = 50

/** Everyone's cameras and pointers, by their ids in `People`. */
export class CameraPresences {
  readonly #session: Session
  readonly #others = new Map<number, CameraPresence>()
  #mine: CameraPresence | undefined
  #sent: CameraPresence | undefined
  #pause: ReturnType<typeof setTimeout> | undefined

  constructor(session: Session, onChange: (ids: number[]) => void) {
    this.#session = session
    session.on('message', (message) => {
      if (message.type !== 'cameras') return
      for (const { person, cameraPresence } of message.cameraPresences) this.#others.set(person, cameraPresence)
      onChange(message.cameraPresences.map(({ person }) => person))
    })
    session.on('synced', () => {
      this.#sent = undefined
      this.#send()
    })
    session.on('ended', () => clearTimeout(this.#pause))
  }

  of(person: number): CameraPresence | undefined {
    return this.#others.get(person)
  }

  /** As often as you like: the latest is sent. It is only for show, so one that is out of range is passed over. */
  share(cameraPresence: CameraPresence) {
    this.#mine = cameraPresenceSchema.safeParse(cameraPresence).data ?? this.#mine
    this.#send()
  }

  forgetAllBut({ others }: People) {
    const present = new Set(others.map(({ id }) => id))
    for (const person of this.#others.keys()) if (!present.has(person)) this.#others.delete(person)
  }

  #send() {
    if (!this.#mine || this.#mine === this.#sent || this.#pause || this.#session.end) return
    this.#sent = this.#mine
    this.#session.send({ type: 'camera', cameraPresence: this.#mine })
    this.#pause = setTimeout(() => {
      this.#pause = undefined
      this.#send()
    }, SEND_EVERY_MS)
  }
}
