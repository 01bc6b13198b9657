import { type ClientMessage, LIMITS, ManyhandsError, TokenBucket } from '@manyhands/protocol'

/** Answering one may mean encoding the whole scene. An honest client sends one a connection. */
const SYNC_REQUEST_COST = 500

/** One connection's allowance. Going over closes it; it then syncs again, so no edit is lost. */
export class RateLimit {
  readonly #edits = new TokenBucket(LIMITS.editsPerSecond, LIMITS.messageBurst)
  readonly #signals = new TokenBucket(LIMITS.signalsPerSecond, LIMITS.messageBurst)

  charge({ type }: Pick<ClientMessage, 'type'>) {
    const isEdit = type === 'edit' || type === 'update' || type === 'sync-reply'
    const cost = type === 'sync-request' || type === 'awareness-request' ? SYNC_REQUEST_COST : 1
    if ((isEdit ? this.#edits : this.#signals).take(performance.now(), cost)) return
    const limit = isEdit ? `${LIMITS.editsPerSecond} edits` : `${LIMITS.signalsPerSecond} messages`
    throw new ManyhandsError('too-fast', `More than ${limit} a second. Connect again; nothing is lost.`)
  }
}
