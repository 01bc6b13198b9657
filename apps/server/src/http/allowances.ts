import { ManyhandsError, TokenBucket } from '@manyhands/protocol'

const MAX_CALLERS = 10_000

/** Gives the function that counts one more request from a caller, and throws once they are past their allowance. */
export function allowance(perSecond: number, burst: number, what: string) {
  const buckets = new Map<string, TokenBucket>()
  return (caller: string) => {
    const bucket = buckets.get(caller) ?? new TokenBucket(perSecond, burst)
    // Put back last, so that the caller longest unheard is the first.
    buckets.delete(caller)
    buckets.set(caller, bucket)
    if (buckets.size > MAX_CALLERS) buckets.delete(buckets.keys().next().value ?? '')
    if (bucket.take(performance.now())) return
    throw new ManyhandsError('too-fast', `More than ${perSecond} ${what}. Try again in a moment.`)
  }
}
