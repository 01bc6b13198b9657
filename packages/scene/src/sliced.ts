/** Work that yields wherever it may be interrupted: each millisecond or so, and never while it has done less. */
export type Sliced<Result = void> = Generator<void, Result, void>

/** For a thread that nobody else is waiting for. */
export function atOnce<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
  }
}
