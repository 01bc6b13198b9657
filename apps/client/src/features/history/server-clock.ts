import type { LiveRoom } from '@manyhands/sdk/internal'

let serverAheadMs: number | undefined

export const knowsServerTime = () => serverAheadMs !== undefined

/** It lags the server's clock by the time that an answer takes to arrive, so any later edit has a later time. */
export const serverNowMs = () => Date.now() + (serverAheadMs ?? 0)

/** Every answer about activity tells the server's time too. */
export async function loadActivity({ review }: LiveRoom, filter: Parameters<typeof review.activity>[0]) {
  const { edits, next, now } = await review.activity(filter)
  serverAheadMs = Date.parse(now) - Date.now()
  return { items: edits, next }
}
