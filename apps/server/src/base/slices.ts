// Long work that must be done on the rooms' thread is cut up, so that every drag goes on between its slices.

import type { Sliced } from '@manyhands/scene'

const SLICE_MS = 5

const waiting: (() => void)[] = []

/** One waiter goes on in each turn of the event loop, so any number of them hold it up no more than one does. */
export function nextSlice() {
  return new Promise<void>((resolve) => {
    if (waiting.push(resolve) === 1) setImmediate(wakeOne)
  })
}

function wakeOne() {
  waiting.shift()?.()
  if (waiting.length > 0) setImmediate(wakeOne)
}

/** Gives the function that says whether the slice that begins now is over. */
export function startSlice() {
  const untilMs = performance.now() + SLICE_MS
  return () => performance.now() >= untilMs
}

/** Begins at once. `pause` is what it waits for between slices. */
export async function inSlices<Result>(work: Sliced<Result>, pause = nextSlice): Promise<Result> {
  for (let isOver = startSlice(); ; ) {
    const step = work.next()
    if (step.done) return step.value
    if (!isOver()) continue
    await pause()
    isOver = startSlice()
  }
}

const BYTES_PER_STEP = 1024 * 1024

/** The chunks end to end, in memory of its own, which can be handed to another thread. */
export function* joinBytes(chunks: readonly Uint8Array[]): Sliced<Uint8Array> {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0))
  let [filled, sinceYield] = [0, 0]
  for (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += BYTES_PER_STEP) {
      const piece = chunk.subarray(at, at + BYTES_PER_STEP)
      whole.set(piece, filled)
      filled += piece.length
      sinceYield += piece.length
      if (sinceYield < BYTES_PER_STEP) continue
      sinceYield = 0
      yield
    }
  }
  return whole
}
