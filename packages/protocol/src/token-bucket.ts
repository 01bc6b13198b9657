/** Allows a steady rate, and a burst above it after a lull. */
export class TokenBucket {
  readonly #perMs: number
  readonly #burst: number
  #tokens: number
  #filledAtMs = Number.NEGATIVE_INFINITY

  constructor(perSecond: number, burst: number) {
    this.#perMs = perSecond / 1000
    this.#burst = burst
    this.#tokens = burst
  }

  available(nowMs: number): number {
    this.#tokens = Math.min(this.#burst, this.#tokens + Math.max(0, nowMs - this.#filledAtMs) * this.#perMs)
    this.#filledAtMs = nowMs
    return this.#tokens
  }

  take(nowMs: number, cost = 1): boolean {
    if (this.available(nowMs) < cost) return false
    this.#tokens -= cost
    return true
  }
}
