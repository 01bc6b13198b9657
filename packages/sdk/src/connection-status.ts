import type { ManyhandsError } from '@manyhands/protocol'
import type { Status } from './api.ts'
import type { Session } from './sync/session.ts'

interface Host {
  hasUnsavedEdits(): boolean
  /** This browser holds edits that this link cannot send. */
  hasStrandedEdits(): boolean
  onStatus(status: Status): void
  onName(name: string): void
}

const STRANDED = {
  code: 'forbidden',
  message:
    'This browser holds unsent edits that were made with another link or role. Open the scene as an editor to send them.',
} as const

/** Whether a room is online and saved, and why not. Tells of each change once. */
export class ConnectionStatus {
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
    for (const event of ['synced', 'silence', 'dropped', 'ended'] as const) session.on(event, () => this.review())
  }

  get name() {
    return this.#session.welcome?.name ?? ''
  }

  get status(): Status {
    if (this.#session.end) return 'closed'
    if (!this.#session.synced || this.#session.isSilent) return 'offline'
    return this.#host.hasUnsavedEdits() ? 'saving' : 'saved'
  }

  get problem(): Pick<ManyhandsError, 'code' | 'message'> | undefined {
    const storage = this.#session.synced ? this.#storageProblem : undefined
    if (this.#session.end) return this.#session.end
    if (storage !== undefined) return { code: 'storage-failed', message: storage }
    return this.#host.hasStrandedEdits() ? STRANDED : undefined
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
