import * as encoding from 'lib0/encoding'
import type { Sliced } from '../sliced.ts'
import { splitDeletions, writeDeletions } from './deletions.ts'
import { type Id, type Run, scanUpdate } from './scan-update.ts'

const NONE = 0
/** Deleting an item is about as much work as writing one of this size. */
const BYTES_PER_DELETION = 32

/**
 * Updates of about `maxBytes` that together do what this one does, each building only on those before it. Yjs applies an
 * update in one piece, and a large scene takes seconds.
 */
export function* splitUpdate(update: Uint8Array, maxBytes: number): Sliced<Uint8Array[]> {
  const scanned = yield* scanUpdate(update, maxBytes)
  if (!scanned) return [update]

  const parts: Uint8Array[] = []
  const byClient = new Map<number, Run>()
  let bytes = 0
  for (const run of inCausalOrder(scanned.runsByClient)) {
    const earlier = byClient.get(run.client)
    byClient.set(run.client, earlier ? { ...earlier, count: earlier.count + run.count, end: run.end } : run)
    bytes += run.end - run.start
    if (bytes < maxBytes) continue
    parts.push(encodePart(update, byClient))
    byClient.clear()
    bytes = 0
    yield
  }
  parts.push(encodePart(update, byClient))
  for (const deletions of splitDeletions(scanned.deletions, Math.ceil(maxBytes / BYTES_PER_DELETION))) {
    parts.push(
      encoding.encode((encoder) => {
        encoding.writeVarUint(encoder, NONE)
        writeDeletions(encoder, deletions)
      }),
    )
    yield
  }
  return parts
}

/** Yjs would take them in any order, but encodes all that it cannot place yet again for each update. */
function* inCausalOrder(runsByClient: ReadonlyMap<number, Run[]>): Generator<Run> {
  const left = new Map([...runsByClient].map(([client, runs]) => [client, runs.toReversed()]))
  const goals: Id[] = [...left.keys()].map((client) => ({ client, clock: Number.POSITIVE_INFINITY }))
  const begun = new Set<Run>()
  for (let goal = goals.at(-1); goal; goal = goals.at(-1)) {
    const runs = left.get(goal.client)
    const run = runs?.at(-1)
    if (!run || run.clock > goal.clock) {
      goals.pop()
    } else if (run.needs && !begun.has(run)) {
      begun.add(run)
      goals.push(run.needs)
    } else {
      runs?.pop()
      yield run
    }
  }
}

function encodePart(update: Uint8Array, byClient: ReadonlyMap<number, Run>) {
  return encoding.encode((encoder) => {
    encoding.writeVarUint(encoder, byClient.size)
    for (const { count, client, clock, start, end } of byClient.values()) {
      for (const number of [count, client, clock]) encoding.writeVarUint(encoder, number)
      encoding.writeUint8Array(encoder, update.subarray(start, end))
    }
    encoding.writeVarUint(encoder, NONE)
  })
}
