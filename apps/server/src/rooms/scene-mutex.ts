import { nextSlice } from '../base/slices.ts'

/**
 * Lets work that takes many turns of the event loop have a room's scene to itself. Whatever else would read or write
 * the scene waits, in order. Drags that are under way need no scene, and go on.
 */
export class SceneMutex {
  readonly #waiting: (() => void)[] = []
  #isHeld = false
  #isDraining = false

  get isHeld() {
    return this.#isHeld
  }

  /** Whether `run` would call its work at once. */
  get isFree() {
    return !this.#isHeld && this.#waiting.length === 0
  }

  /** The scene is `work`'s until it returns or awaits. */
  run<Result>(work: () => Result): Promise<Awaited<Result>> {
    return new Promise((resolve, reject) => {
      const start = () => {
        try {
          resolve(work() as Awaited<Result>)
        } catch (error) {
          reject(error)
        }
      }
      if (this.isFree) start()
      else this.#waiting.push(start)
    })
  }

  /** Gives the function that ends the hold. Whoever calls that still has the scene until it returns or awaits. */
  hold(): Promise<() => void> {
    return this.run(() => {
      let hasEnded = false
      this.#isHeld = true
      return () => {
        if (hasEnded) return
        hasEnded = true
        this.#isHeld = false
        this.#drain()
      }
    })
  }

  /** Between the slices of work that only reads. */
  async pause() {
    await nextSlice()
    await this.run(() => {})
  }

  async #drain() {
    if (this.#isDraining) return
    this.#isDraining = true
    while (!this.#isHeld && this.#waiting.length > 0) {
      await nextSlice()
      this.#waiting.shift()?.()
    }
    this.#isDraining = false
  }
}
