const steadyNowMs = () => process.hrtime.bigint() / 1_000_000n

/** A deadline that threads share. It goes by two clocks: one can be set back, and the other stops while a machine sleeps. */
export class Deadline {
  readonly memory: SharedArrayBuffer
  readonly #times: BigInt64Array

  constructor(memory = new SharedArrayBuffer(16)) {
    this.memory = memory
    this.#times = new BigInt64Array(memory)
  }

  get hasPassed() {
    return steadyNowMs() >= Atomics.load(this.#times, 0) || Date.now() >= Atomics.load(this.#times, 1)
  }

  /** Takes the time now. The deadline moves only when the function that it returns is called. */
  prepare(afterMs: number) {
    const [steady, wall] = [steadyNowMs() + BigInt(afterMs), BigInt(Date.now() + afterMs)]
    return () => {
      Atomics.store(this.#times, 0, steady)
      Atomics.store(this.#times, 1, wall)
    }
  }
}
