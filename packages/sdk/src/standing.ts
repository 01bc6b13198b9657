import type { ManyhandsError } from '@manyhands/protocol'
import type { Status } from './api.ts'
import type { Session } from './sync/session.ts'

interface Host {
  hasUnsavedEdits(): boolean
  onStatus(status: Status): void
  onName(name: string): void
}

/** How a room stands with its server. Tells of each change once. */
export class Standing {
  readonly #session: Session
  readonly #host: Host
  #storageProblem: string | undefined
  #told: { status?: Status; problem?: string } = {}
  #toldName = ''

  constructor(session: Session, host: Host) {
    this.#session = session
    this.#host = host
    session.on('message', (message) => {
      if (message.type === 'renamed' || message.type === 'welcome') this.#reviewName()
      if (message.type !== 'storage' && message.type !== 'welcome') return
      this.#storageProblem = message.type === 'storage' ? (message.problem ?? undefined) : undefined
      this.review()
    })
    for (const event of ['synced', 'dropped', 'ended'] as const) session.on(event, () => this.review())
  }

  get name() {
    return this.#session.welcome?.name ?? ''
  }

  get status(): Status {
    if (this.#session.end) return 'closed'
    if (!this.#session.synced) return 'offline'
    return this.#host.hasUnsavedEdits() ? 'saving' : 'saved'
  }

  get problem(): Pick<ManyhandsError, 'code' | 'message'> | undefined {
    const storage = this.#session.synced ? this.#storageProblem : undefined
    return this.#session.end ?? (storage === undefined ? undefined : { code: 'storage-failed', message: storage })
  }

  /** To be called when there may be more unsaved edits, or fewer. */
  review() {
    const [status, problem] = [this.status, this.problem?.message]
    if (status === this.#told.status && problem === this.#told.problem) return
    this.#told = { status, problem }
    this.#host.onStatus(status)
  }

  #reviewName() {
    if (this.name === this.#toldName) return
    this.#toldName = this.name
    this.#host.onName(this.name)
  }
}
